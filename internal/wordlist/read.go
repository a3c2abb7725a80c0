package wordlist

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// ReadFile reads the word file at path, which may be a pipe. A file without a
// usable entry is an error. It returns as soon as ctx is cancelled.
func ReadFile(ctx context.Context, path string, o Options) (List, error) {
	return read(ctx, o, func(r *reading) error {
		data, err := load(ctx, path)
		if err != nil {
			return err
		}
		return r.file(data)
	})
}

// ReadText reads pasted text, such as cells copied from a spreadsheet. It has no use for o.Encoding.
func ReadText(ctx context.Context, text string, o Options) (List, error) {
	return read(ctx, o, func(r *reading) error {
		if len(text) > MaxBytes {
			return errTooBig
		}
		return r.text(strings.ToValidUTF8(text, unreadable))
	})
}

// read parses in a goroutine of its own, because a silent pipe
// can't be interrupted. An abandoned parse ends at its next tick.
func read(ctx context.Context, o Options, parse func(*reading) error) (List, error) {
	r := &reading{ctx: ctx, options: o}
	done := make(chan error, 1)
	go func() {
		defer func() { // A file may be anyone's, and a fault in a parser is no reason to end the game.
			if fault := recover(); fault != nil {
				done <- errUnreadable(fmt.Errorf("%v", fault))
			}
		}()
		err := parse(r)
		if err == nil {
			err = r.finish()
		}
		done <- err
	}()
	select {
	case <-ctx.Done():
		return List{}, ctx.Err()
	case err := <-done:
		if err != nil {
			return List{}, err
		}
		return r.list, nil
	}
}

func load(ctx context.Context, path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, explain(path, err)
	}
	defer func() { _ = file.Close() }() // It only ends a read.
	defer context.AfterFunc(ctx, func() { _ = file.Close() })()

	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, explain(path, err)
	case info.IsDir():
		return nil, errFolder
	case info.Size() > MaxBytes:
		return nil, errTooBig
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, MaxBytes+1)); err != nil {
		return nil, explain(path, err)
	}
	if data.Len() > MaxBytes {
		return nil, errTooBig
	}
	return data.Bytes(), nil
}

func explain(path string, err error) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return notFoundError(path)
	case errors.Is(err, fs.ErrPermission):
		return errForbidden(path)
	}
	return errUnreadable(err)
}

// file reads the bytes of a file of any format.
func (r *reading) file(data []byte) error {
	if isWorkbook(data) {
		return r.workbook(data)
	}
	if err := refuseBySignature(data); err != nil {
		return err
	}
	text, err := r.decode(data)
	if err != nil {
		return err
	}
	return r.text(text)
}

// maxEditable is as many bytes as a text field lays out without a pause.
const maxEditable = 12 << 10

// text reads any of the formats that are made of characters.
func (r *reading) text(text string) error {
	text = strings.TrimRight(strings.TrimLeft(text, byteOrderMark), "\x1a\x00") // DOS ended files with Ctrl-Z.
	for _, ending := range []string{"\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, ending, "\n")
	}
	for _, space := range []string{"\u00a0", "\u202f"} { // Word and French typography put these beside dashes and colons.
		text = strings.ReplaceAll(text, space, " ")
	}
	text = norm.NFC.String(text)         // A Mac may write each accent apart from its letter.
	if strings.Contains(text, "\x1b[") { // Colours, in text saved from a terminal.
		text = regexp.MustCompile(`\x1b\[[0-9;]*m`).ReplaceAllString(text, "")
	}
	if len(text) <= maxEditable {
		r.list.Text = text
	}
	if isKVTML(text) {
		return r.kvtml(text)
	}
	if code := withoutComments(withoutAssignment(withoutFence(text))); isJSON(code) {
		return r.json(code)
	}
	if all, ok := yamlRows(text); ok {
		return r.yaml(text, all)
	}
	if err := refuseByContent(text); err != nil {
		return err
	}
	if strings.Contains(start(text, sampleBytes), "</td>") { // Markdown may hold a table in HTML.
		text = withTabsForCells(text)
	}
	if strings.Contains(start(text, sampleBytes), "</dt>") { // Or a list of definitions, which becomes cards.
		text = regexp.MustCompile(`(?m)^[ \t]*<d[lt]>|</d[ltd]>`).ReplaceAllString(text, "")
		text = strings.ReplaceAll(text, "<dd>", "\t")
	}
	r.expect(strings.Count(text, "\n") + 1)
	if isAnki(text) {
		return r.anki(text)
	}
	if separator, rest, ok := declaredSeparator(text); ok {
		return r.table(table{rows: delimitedRows(rest, separator)})
	}
	switch separator, isFolder := exportSeparator(text); { // An export leaves nothing to guess.
	case isFolder:
		return r.folder(text, separator)
	case separator != "":
		return r.table(table{rows: records(text, separator, true), literal: true})
	}
	if head := "\n" + start(text, sampleBytes); strings.Contains(head, "\n{|") && strings.Contains(head, "\n|-") {
		text = withoutWikiMarks(text)
	}
	return r.undeclared(text)
}

// start returns up to n bytes from the start of text, without half a character.
func start(text string, n int) string {
	if len(text) <= n {
		return text
	}
	return strings.ToValidUTF8(text[:n], "")
}
