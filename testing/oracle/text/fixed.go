package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
)

type point struct {
	X int16
	Y uint8
}

type header struct {
	Magic  [3]byte
	Flag   bool
	Small  int8
	_      uint16
	Count  uint32
	Offset int64
	Scale  float32
	At     point
	Path   [2]point
}

type label struct{ Text string }

// recordFixed decodes random bytes into each target, and encodes the target again.
func recordFixed(out io.Writer) {
	targets := []struct {
		name string
		make func() any
	}{
		{"header", func() any { return new(header) }},
		{"*uint32", func() any { return new(uint32) }},
		{"*int8", func() any { return new(int8) }},
		{"*float64", func() any { return new(float64) }},
		{"*[2]int32", func() any { return new([2]int32) }},
		{"[]uint16", func() any { return make([]uint16, 3) }},
		{"[]byte", func() any { return make([]byte, 5) }},
		{"[]point", func() any { return make([]point, 2) }},
		{"uint16", func() any { return uint16(0xfe01) }},
		{"point", func() any { return point{-2, 200} }},
		{"int", func() any { return 7 }},
		{"[]int", func() any { return []int{7} }},
		{"label", func() any { return new(label) }},
	}
	for range 20 {
		for _, target := range targets {
			order := pick[binary.ByteOrder](binary.BigEndian, binary.LittleEndian)
			input := make([]byte, pick(0, 3, 40, 40, 40))
			if target.name == "uint16" {
				// Go finds that a plain number cannot be filled only after it has read enough bytes for one.
				input = make([]byte, 40)
			}
			for i := range input {
				// No float that begins this way is a NaN, whose bits a processor may change.
				input[i] = byte(random.Uint32()) &^ 0x20
			}
			decoded, read := target.make(), target.make()
			n, decodeErr := binary.Decode(input, order, decoded)
			readErr := binary.Read(bytes.NewReader(input), order, read)
			var written bytes.Buffer
			writeErr := binary.Write(&written, order, read)
			appended, appendErr := binary.Append(make([]byte, 1, 4), order, decoded)
			room := make([]byte, 6)
			m, encodeErr := binary.Encode(room, order, decoded)
			fmt.Fprintf(out, "%s\t%v\t%s\t%d %d %v %v %x %v %x %d %v %x %d %v\n", target.name, order, escape(string(input)),
				binary.Size(decoded), n, decodeErr, readErr, written.Bytes(), writeErr, appended, cap(appended), appendErr,
				room, m, encodeErr)
		}
	}
}
