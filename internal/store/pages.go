package store

import (
	"bytes"
	"database/sql/driver"
	"encoding/binary"
	"iter"
	"maps"
	"slices"
)

// SQLite reaches a row only through the pages above it, so one bad page can hide a
// whole table. A rescue reads each page by itself instead, as https://sqlite.org/fileformat2.html
// describes. Nothing in a page is trusted.

const pageSize = 4096 // SQLite's default, which the game has always used.

// The kinds of b-tree page that hold records.
const (
	indexInterior = 0x02
	indexLeaf     = 0x0a
	tableLeaf     = 0x0d
)

// pages holds a database's pages, by their numbers from 1.
type pages map[uint32][]byte

// readPages returns a file's pages, with the changes that its write-ahead log has committed, and without those that are free.
func readPages(file, log []byte) pages {
	all := pages{}
	for page := range slices.Chunk(file, pageSize) {
		all[uint32(len(all)+1)] = append(page, make([]byte, pageSize-len(page))...)
	}
	all.applyLog(log)
	all.dropFree()
	return all
}

func (p pages) applyLog(log []byte) {
	const logHeader, frameHeader = 32, 24
	if len(log) < logHeader {
		return
	}
	salt := log[16:24]
	uncommitted := pages{}
	for frame := range slices.Chunk(log[logHeader:], frameHeader+pageSize) {
		if len(frame) < frameHeader+pageSize || !bytes.Equal(frame[8:16], salt) {
			return
		}
		uncommitted[binary.BigEndian.Uint32(frame)] = frame[frameHeader:]
		if isCommit := binary.BigEndian.Uint32(frame[4:]) != 0; isCommit {
			maps.Copy(p, uncommitted)
			clear(uncommitted)
		}
	}
}

// dropFree follows the free list, but only in a file of format 1: later ones wipe a
// page as they free it, so a damaged list can't cost them a page that is in use.
func (p pages) dropFree() {
	header := p[1]
	if header == nil || binary.BigEndian.Uint32(header[60:]) != 1 {
		return
	}
	for number := binary.BigEndian.Uint32(header[32:]); number > 1 && p[number] != nil; {
		trunk := p[number]
		delete(p, number)
		for i := range min(binary.BigEndian.Uint32(trunk[4:]), pageSize/4-2) {
			delete(p, binary.BigEndian.Uint32(trunk[8+4*i:]))
		}
		number = binary.BigEndian.Uint32(trunk)
	}
}

// record is a row of some table, or an entry of some index.
type record struct {
	inIndex bool
	rowID   int64
	// values are nil, int64 or string. A text that is cut short has what is left of it.
	values []driver.Value
}

// records yields what the pages hold, in no order. It passes over page 1, which has only the schema.
func (p pages) records() iter.Seq[record] {
	return func(yield func(record) bool) {
		for number, page := range p {
			kind, pointers := page[0], page[8:]
			if kind == indexInterior {
				pointers = page[12:]
			} else if kind != indexLeaf && kind != tableLeaf || number == 1 {
				continue
			}
			for i := range min(int(binary.BigEndian.Uint16(page[3:])), len(pointers)/2) {
				offset := int(binary.BigEndian.Uint16(pointers[2*i:]))
				if kind == indexInterior {
					offset += 4 // Past the number of its child page.
				}
				if r := p.cell(page[min(offset, pageSize):], kind); len(r.values) > 1 && !yield(r) {
					return
				}
			}
		}
	}
}

func (p pages) cell(data []byte, kind byte) (r record) {
	size, data := varint(data)
	r.inIndex = kind != tableLeaf
	if r.inIndex { // Ours are too short to overflow.
		r.values = decodeRecord(data[:max(0, min(size, int64(len(data))))])
		return r
	}
	r.rowID, data = varint(data)
	if 0 < size && size <= 1<<30 {
		r.values = decodeRecord(p.payload(data, int(size)))
	}
	return r
}

// payload joins the start of a row, which is in its cell, to as much of the rest as the overflow pages give.
func (p pages) payload(cell []byte, size int) []byte {
	const maxLocal, minLocal = pageSize - 35, (pageSize-12)*32/255 - 23
	local := size
	if size > maxLocal {
		local = minLocal + (size-minLocal)%(pageSize-4)
		if local > maxLocal {
			local = minLocal
		}
	}
	if local == size || local+4 > len(cell) {
		return cell[:min(local, len(cell))]
	}
	payload := slices.Clone(cell[:local])
	seen := map[uint32]bool{}
	for next := binary.BigEndian.Uint32(cell[local:]); len(payload) < size && p[next] != nil && !seen[next]; {
		seen[next] = true
		payload = append(payload, p[next][4:min(pageSize, 4+size-len(payload))]...)
		next = binary.BigEndian.Uint32(p[next])
	}
	return payload
}

// decodeRecord returns nil for a record that makes no sense, or has a type that the game never stores.
func decodeRecord(payload []byte) (values []driver.Value) {
	headerSize, types := varint(payload)
	sizeBytes := len(payload) - len(types)
	if headerSize < int64(sizeBytes) || headerSize > int64(len(payload)) {
		return nil
	}
	types, body := payload[sizeBytes:headerSize], payload[headerSize:]
	take := func(n int64) []byte {
		taken := body[:min(n, int64(len(body)))]
		body = body[len(taken):]
		return taken
	}
	for len(types) > 0 {
		var serial int64
		serial, types = varint(types)
		switch {
		case serial == 0:
			values = append(values, nil)
		case 1 <= serial && serial <= 6:
			values = append(values, signed(take([]int64{1, 2, 3, 4, 6, 8}[serial-1])))
		case serial == 8 || serial == 9:
			values = append(values, serial-8)
		case serial >= 13 && serial%2 == 1:
			values = append(values, string(take((serial-13)/2)))
		default:
			return nil
		}
	}
	return values
}

func signed(bigEndian []byte) (n int64) {
	for i, b := range bigEndian {
		if i == 0 {
			n = int64(int8(b))
		} else {
			n = n<<8 | int64(b)
		}
	}
	return n
}

// varint reads SQLite's kind: big-endian, seven bits to a byte, and eight in the ninth.
func varint(data []byte) (n int64, rest []byte) {
	for i, b := range data {
		if i == 8 {
			return n<<8 | int64(b), data[9:]
		}
		n = n<<7 | int64(b&0x7f)
		if b < 0x80 {
			return n, data[i+1:]
		}
	}
	return 0, nil
}
