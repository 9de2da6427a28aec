// Lzw compresses standard input with variable-width LZW, expands it again, and reports on both.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
)

const (
	clearCode = 256
	endCode   = 257
	firstCode = 258
	minWidth  = 9
	maxCodes  = 1 << 12
)

var errTruncated = errors.New("stream ends before its end code")

// bitWriter packs codes into bytes, lowest bit first.
type bitWriter struct {
	out   []byte
	bits  int
	count int
}

func (w *bitWriter) write(code, width int) {
	w.bits |= code << w.count
	w.count += width
	for w.count >= 8 {
		w.out = append(w.out, byte(w.bits))
		w.bits >>= 8
		w.count -= 8
	}
}

func (w *bitWriter) finish() []byte {
	if w.count > 0 {
		w.out = append(w.out, byte(w.bits))
	}
	return w.out
}

type bitReader struct {
	in    []byte
	bits  int
	count int
}

func (r *bitReader) read(width int) (code int, err error) {
	for r.count < width {
		if len(r.in) == 0 {
			return 0, errTruncated
		}
		r.bits |= int(r.in[0]) << r.count
		r.in = r.in[1:]
		r.count += 8
	}
	code = r.bits & (1<<width - 1)
	r.bits >>= width
	r.count -= width
	return code, nil
}

// widthFor is the number of bits that tell n codes apart.
func widthFor(n int) int {
	width := minWidth
	for 1<<width < n {
		width++
	}
	return width
}

func compress(data []byte) []byte {
	var w bitWriter
	codes := make(map[int]int) // a phrase's code and its next byte, to the longer phrase's code
	next := firstCode
	if len(data) > 0 {
		phrase := int(data[0])
		for _, b := range data[1:] {
			key := phrase<<8 | int(b)
			if code, ok := codes[key]; ok {
				phrase = code
				continue
			}
			w.write(phrase, widthFor(next))
			codes[key] = next
			next++
			if next == maxCodes {
				w.write(clearCode, widthFor(next))
				clear(codes)
				next = firstCode
			}
			phrase = int(b)
		}
		w.write(phrase, widthFor(next))
		next++
	}
	w.write(endCode, widthFor(next))
	return w.finish()
}

// span locates a phrase in the output written so far.
type span struct {
	start, end int
}

func expand(packed []byte) (data []byte, err error) {
	r := bitReader{in: packed}
	var phrases []span
	for {
		code, err := r.read(widthFor(firstCode + len(phrases)))
		if err != nil {
			return data, fmt.Errorf("after %d bytes: %w", len(data), err)
		}
		start := len(data)
		switch {
		case code == endCode:
			return data, nil
		case code == clearCode:
			phrases = phrases[:0]
			continue
		case code < clearCode:
			data = append(data, byte(code))
		case code-firstCode < len(phrases):
			// The last byte of the newest phrase is the first byte written here.
			phrase := phrases[code-firstCode]
			data = append(data, data[phrase.start:phrase.end]...)
			data = append(data, data[phrase.end])
		default:
			return data, fmt.Errorf("after %d bytes: unknown code %#x", len(data), code)
		}
		phrases = append(phrases, span{start, len(data)})
	}
}

func checksum(data []byte) uint32 {
	hash := uint32(2166136261)
	for _, b := range data {
		hash = (hash ^ uint32(b)) * 16777619
	}
	return hash
}

func dump(out *bytes.Buffer, data []byte) {
	for offset := 0; offset < len(data); offset += 16 {
		row := data[offset:min(offset+16, len(data))]
		fmt.Fprintf(out, "%04x  %- 47x  |", offset, row)
		for _, b := range row {
			if b < ' ' || b > '~' {
				b = '.'
			}
			out.WriteByte(b)
		}
		out.WriteString("|\n")
	}
}

func run(input []byte, out *bytes.Buffer) error {
	packed := compress(input)
	fmt.Fprintf(out, "input   %8d bytes, checksum %08x\n", len(input), checksum(input))
	fmt.Fprintf(out, "packed  %8d bytes, checksum %08x\n", len(packed), checksum(packed))
	fmt.Fprintf(out, "ratio   %8.2f%%\n", 100*float64(len(packed))/float64(len(input)))
	dump(out, packed[:min(len(packed), 72)])

	restored, err := expand(packed)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "round trip:", bytes.Equal(restored, input))

	_, err = expand(packed[:min(len(packed)/2, 100)])
	fmt.Fprintf(out, "cut short: %v (%t)\n", err, errors.Is(err, errTruncated))
	return nil
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	var out bytes.Buffer
	if err == nil {
		err = run(input, &out)
	}
	os.Stdout.Write(out.Bytes())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
