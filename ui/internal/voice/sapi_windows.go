package voice

import (
	"context"
	"runtime"
	"strconv"
	"strings"
	"unsafe"

	"github.com/go-ole/go-ole"
	"github.com/go-ole/go-ole/oleutil"
	"golang.org/x/sys/windows"
)

// The flags of SpVoice.Speak.
const (
	inBackground = 1
	purge        = 2
	notXML       = 16
)

// withVoice does some work with SAPI's voice, on a thread of its own, as COM wants.
func withVoice(work func(voice *ole.IDispatch) error) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if err := ole.CoInitializeEx(0, ole.COINIT_MULTITHREADED); err != nil {
		return err
	}
	defer ole.CoUninitialize()
	object, err := oleutil.CreateObject("SAPI.SpVoice")
	if err != nil {
		return err
	}
	defer object.Release()
	voice, err := object.QueryInterface(ole.IID_IDispatch)
	if err != nil {
		return err
	}
	defer voice.Release()
	return work(voice)
}

// eachToken calls visit with each installed voice. A speaker's name is its place among them.
func eachToken(voice *ole.IDispatch, visit func(name string, token *ole.IDispatch) error) error {
	tokens, err := oleutil.CallMethod(voice, "GetVoices")
	if err != nil {
		return err
	}
	defer tokens.ToIDispatch().Release()
	count, err := oleutil.GetProperty(tokens.ToIDispatch(), "Count")
	for i := 0; err == nil && i < int(int32(count.Val)); i++ {
		var token *ole.VARIANT
		if token, err = oleutil.CallMethod(tokens.ToIDispatch(), "Item", i); err == nil {
			err = visit(strconv.Itoa(i), token.ToIDispatch())
			token.ToIDispatch().Release()
		}
	}
	return err
}

func installed() (speakers []speaker) {
	_ = withVoice(func(voice *ole.IDispatch) error { // If it fails, there are no more voices.
		return eachToken(voice, func(name string, token *ole.IDispatch) error {
			if languages, err := oleutil.CallMethod(token, "GetAttribute", "Language"); err == nil {
				speakers = append(speakers, speaker{name, localeOf(languages.ToString())})
			}
			return nil
		})
	})
	return speakers
}

// localeOf names the first of some languages' numbers, which are such as "409;9".
func localeOf(languages string) string {
	first, _, _ := strings.Cut(languages, ";")
	id, _ := strconv.ParseUint(first, 16, 32)
	var name [85]uint16 // LOCALE_NAME_MAX_LENGTH.
	toName := windows.NewLazySystemDLL("kernel32.dll").NewProc("LCIDToLocaleName")
	_, _, _ = toName.Call(uintptr(id), uintptr(unsafe.Pointer(&name[0])), uintptr(len(name)), 0) // If it fails, the name is empty.
	return strings.ToLower(windows.UTF16ToString(name[:]))
}

func speak(ctx context.Context, s speaker, text string) error {
	return withVoice(func(voice *ole.IDispatch) error {
		err := eachToken(voice, func(name string, token *ole.IDispatch) (err error) {
			if name == s.name {
				_, err = oleutil.PutPropertyRef(voice, "Voice", token)
			}
			return err
		})
		if err != nil {
			return err
		}
		if _, err := oleutil.CallMethod(voice, "Speak", text, inBackground|notXML); err != nil {
			return err
		}
		for ctx.Err() == nil {
			const milliseconds = 50
			if done, err := oleutil.CallMethod(voice, "WaitUntilDone", milliseconds); err != nil || done.Value() == true {
				return err
			}
		}
		_, err = oleutil.CallMethod(voice, "Speak", "", purge)
		return err
	})
}
