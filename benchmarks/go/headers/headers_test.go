// The twins of Idioms.java.
package headers

import "testing"

const size = 4096

var (
	input = makeInput()
	kept  = make([]byte, 0, 2*size)
	w     = &writer{make([]byte, 0, size)}
)

func makeInput() []byte {
	bytes := make([]byte, size)
	for i := range bytes {
		bytes[i] = byte(i*37 + i/16)
	}
	return bytes
}

// run keeps the timed code out of b.Loop's body, where the compiler holds back.
func run(b *testing.B, once func() int) {
	for b.Loop() {
		once()
	}
}

func BenchmarkCountIntoArray(b *testing.B) {
	run(b, func() int {
		in := input
		var counts [256]uint32
		for _, c := range in {
			counts[c]++
		}
		return int(counts[in[7]])
	})
}

func appendPair(b []byte, c byte) []byte { return append(b, c>>4, c&15) }

func BenchmarkHelperThatAppends(b *testing.B) {
	run(b, func() int {
		out := kept[:0]
		for _, c := range input {
			out = appendPair(out, c)
		}
		kept = out
		return len(out)
	})
}

func appendTwice(b []byte, c byte) []byte {
	b = append(b, c>>4)
	b = append(b, c&15)
	return b
}

func BenchmarkHelperThatAppendsTwice(b *testing.B) {
	run(b, func() int {
		out := kept[:0]
		for _, c := range input {
			out = appendTwice(out, c)
		}
		kept = out
		return len(out)
	})
}

type writer struct{ out []byte }

func (w *writer) writePrintable(in []byte) {
	for _, c := range in {
		if c >= ' ' {
			w.out = append(w.out, c)
		}
	}
}

func BenchmarkFieldUnderCondition(b *testing.B) {
	run(b, func() int {
		w.out = w.out[:0]
		w.writePrintable(input)
		return len(w.out)
	})
}

func BenchmarkReslice(b *testing.B) {
	run(b, func() int {
		sum := 0
		for p := input; len(p) >= 4; {
			c := int(p[0])
			sum += c
			p = p[c&3+1:]
		}
		return sum
	})
}

func next(p []byte) (int, []byte) { return int(p[0])<<8 | int(p[1]), p[2:] }

func BenchmarkValueAndRest(b *testing.B) {
	run(b, func() int {
		sum := 0
		for p := input; len(p) >= 2; {
			var value int
			value, p = next(p)
			sum += value
		}
		return sum
	})
}
