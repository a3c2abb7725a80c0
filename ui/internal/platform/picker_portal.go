//go:build !windows && !darwin

package platform

import (
	"context"
	"errors"
	"net/url"

	"github.com/godbus/dbus/v5"
)

// The desktop portal is called directly. The library that Fyne uses for it reads a +
// in a file's name as a space, and panics if the picker ends without an answer.
const (
	portalName = "org.freedesktop.portal.Desktop"
	portalPath = "/org/freedesktop/portal/desktop"
)

var errPortal = errors.New("the desktop portal gave no file")

// Pick shows the system's file picker, and waits. The path is empty if the player
// cancels. An error means that there is no such picker.
func Pick(ctx context.Context, r Request) (path string, err error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return "", err
	}
	defer func() { _ = bus.Close() }() // This also closes the picker, if it is still open.
	if err := bus.Auth(nil); err != nil {
		return "", err
	}
	if err := bus.Hello(); err != nil {
		return "", err
	}
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	if err := bus.AddMatchSignal(dbus.WithMatchInterface("org.freedesktop.portal.Request"), dbus.WithMatchMember("Response")); err != nil {
		return "", err
	}
	method := "OpenFile"
	options := map[string]dbus.Variant{}
	if r.Name != "" {
		method = "SaveFile"
		options["current_name"] = dbus.MakeVariant(r.Name)
	}
	var request dbus.ObjectPath
	err = bus.Object(portalName, portalPath).CallWithContext(ctx, "org.freedesktop.portal.FileChooser."+method, 0, "", r.Title, options).Store(&request)
	if err != nil {
		return "", err
	}
	for signal := range signals { // The channel closes with the connection.
		if signal.Path == request {
			return pathIn(signal)
		}
	}
	return "", errPortal
}

func pathIn(response *dbus.Signal) (string, error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", err
	}
	if status != 0 { // It was cancelled, or closed in some other way.
		return "", nil
	}
	uris, _ := results["uris"].Value().([]string)
	if len(uris) == 0 {
		return "", errPortal
	}
	uri, err := url.Parse(uris[0])
	if err != nil || uri.Scheme != "file" {
		return "", errPortal
	}
	return uri.Path, nil
}
