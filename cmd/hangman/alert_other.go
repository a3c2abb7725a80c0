//go:build !windows

package main

// alert has nothing to add to the message on the console.
func alert(string) {}
