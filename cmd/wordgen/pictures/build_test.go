package main

import (
	"io"
	"strings"
	"testing"
	"testing/fstest"
)

func small(frenchFixes string) generator {
	names := func(list string) []byte { return []byte(`{"annotations": {"annotations": {` + list + `}}}`) }
	return generator{
		log: io.Discard,
		packages: packages{
			"annotations/en/annotations.json": names(`"🍎": {"tts": ["red apple"]}, "🐭": {"tts": ["mouse"]}, "💿": {"tts": ["disk"]}, "🍷": {"tts": ["wine"]}`),
			"annotations/fr/annotations.json": names(`"🍎": {"tts": ["pomme rouge"]}, "🐭": {"tts": ["souris"]}, "💿": {"tts": ["CD 2"]}, "🍷": {"tts": ["vin"]}`),
			"main/fr/characters.json":         []byte(`{}`),
			"icons.json": []byte(`{"width": 32, "height": 32, "icons": {"red-apple": {"body": "<g/>", "height": 33},
				"mouse": {"body": "<g/>"}, "disk": {"body": "<g/>"}, "wine": {"body": "<g/>"}}}`),
		},
		source: fstest.MapFS{
			"pictures.txt": {Data: []byte("[things]\nred-apple\nmouse: rodent\ndisk\nwine\n")},
			"fixes/fr.txt": {Data: []byte(frenchFixes)},
		},
		blocklists: fstest.MapFS{"blocked-fr.txt": {Data: []byte("vin\n")}},
	}
}

func TestBuild(t *testing.T) {
	files, err := small("red-apple = pomme\nambiguous: mouse\n").build()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"names/fr.txt":      "\nred-apple\tpomme\tm\nmouse\tsouris\t?\n",
		"pictures.txt":      "\nmouse\t🐭\tthings\trodent\ndisk\t💿\tthings\nwine\t🍷\tthings\n",
		"svg/red-apple.svg": `viewBox="0 0 32 33"><g/></svg>` + "\n",
	} {
		if !strings.HasSuffix(files[name], want) {
			t.Errorf("%s: got %q, want it to end in %q", name, files[name], want)
		}
	}
}

func TestAFaultInOurOwnNamesStopsTheBuild(t *testing.T) {
	for fixes, want := range map[string]string{
		"pear = poire":   `no picture "pear"`,
		"disk = диск":    "no key for",
		"disk = souris":  "another picture has that name",
		"disk = bon vin": "classroom filter",
	} {
		if _, err := small(fixes).build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want %q in it", fixes, err, want)
		}
	}
}
