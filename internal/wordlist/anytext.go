package wordlist

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

// TextOf returns all that a file says, whatever its layout: a text in any encoding, or a workbook's rows with tabs between their cells.
func TextOf(ctx context.Context, path string) (string, error) {
	data, err := load(ctx, path)
	if err != nil {
		return "", err
	}
	return TextIn(ctx, data)
}

// TextIn is TextOf for a file's bytes.
func TextIn(ctx context.Context, data []byte) (_ string, err error) {
	defer func() { // As in read.
		if fault := recover(); fault != nil {
			err = errUnreadable(fmt.Errorf("%v", fault))
		}
	}()
	r := &reading{ctx: ctx}
	switch {
	case len(data) > MaxBytes:
		return "", errTooBig
	case !isWorkbook(data):
		if err := refuseBySignature(data); err != nil {
			return "", err
		}
		return r.decode(data)
	}
	w, err := r.openWorkbook(data)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for _, s := range w.sheets {
		for record := range w.rows(s, map[int]bool{}) {
			text.WriteString(strings.Join(record.cells, "\t") + "\n")
			if text.Len() > MaxBytes {
				return "", errTooBig
			}
		}
	}
	return text.String(), cmp.Or(w.damage, ctx.Err())
}
