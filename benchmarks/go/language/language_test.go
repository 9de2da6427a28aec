package language

import (
	"io"
	"testing"

	"goslice/benchmarks/inputs"
)

const count = 1024

type color int

type block struct {
	count  int
	digest [32]byte
}

type state struct {
	wordSlice    []uint32
	wordArray    [64]uint32
	data         []byte
	numbers      []int
	mixed, boxes []any
	block, last  *block
	result       int
}

func measure(b *testing.B, body func(s *state)) {
	s := &state{wordSlice: make([]uint32, 64), boxes: make([]any, count), block: &block{}, last: &block{}}
	s.wordSlice[0], s.wordArray[0] = 1, 1
	for i := range count {
		s.data = append(s.data, byte(inputs.Scatter(i)))
		s.numbers = append(s.numbers, inputs.Scatter(i))
		s.mixed = append(s.mixed, []any{i, color(i), "text", s.block}[i%4])
	}
	for b.Loop() {
		body(s)
	}
}

func BenchmarkScheduleInSlice(b *testing.B) {
	measure(b, func(s *state) {
		w := s.wordSlice
		for i := 2; i < 64; i++ {
			w[i] = w[i-1]*31 + w[i-2]
		}
	})
}

func BenchmarkScheduleInArray(b *testing.B) {
	measure(b, func(s *state) {
		w := &s.wordArray
		for i := 2; i < 64; i++ {
			w[i] = w[i-1]*31 + w[i-2]
		}
	})
}

func BenchmarkScheduleInGoArray(b *testing.B) { BenchmarkScheduleInArray(b) }

func BenchmarkRangeAt(b *testing.B) {
	measure(b, func(s *state) {
		sum := 0
		for i, v := range s.data {
			sum += i ^ int(v)
		}
		s.result = sum
	})
}

func BenchmarkCopyStructWithArray(b *testing.B) {
	measure(b, func(s *state) {
		for range count {
			copied := *s.last
			s.last = &copied
		}
	})
}

func increment(p *int) { *p++ }

func BenchmarkElementPointers(b *testing.B) {
	measure(b, func(s *state) {
		for i := range count {
			increment(&s.numbers[i])
		}
	})
}

func BenchmarkFieldPointers(b *testing.B) {
	measure(b, func(s *state) {
		for range count {
			increment(&s.block.count)
		}
	})
}

var visitor func(int)

func BenchmarkCapturedCounter(b *testing.B) {
	measure(b, func(*state) {
		sum := 0
		visitor = func(n int) { sum += n }
		for i := range count {
			visitor(i)
		}
	})
}

func BenchmarkBoxNamed(b *testing.B) {
	measure(b, func(s *state) {
		for i := range count {
			s.boxes[i] = color(s.numbers[i])
		}
	})
}

func BenchmarkTypeSwitch(b *testing.B) {
	measure(b, func(s *state) {
		sum := 0
		for _, x := range s.mixed {
			switch x := x.(type) {
			case int:
				sum += x
			case color:
				sum -= int(x)
			case string:
				sum += len(x)
			case *block:
				sum += x.count
			}
		}
		s.result = sum
	})
}

func BenchmarkCompareInterfaces(b *testing.B) {
	measure(b, func(s *state) {
		same := 0
		for i := range count {
			if s.mixed[i] == s.mixed[i*5%count^i>>9] {
				same++
			}
		}
		s.result = same
	})
}

func halve(n int) (int, error) {
	if n%8 == 0 {
		return 0, io.EOF
	}
	return n / 2, nil
}

func BenchmarkSeveralResults(b *testing.B) {
	measure(b, func(s *state) {
		sum := 0
		for _, n := range s.numbers {
			if half, err := halve(n); err == nil {
				sum += half
			} else {
				sum++
			}
		}
		s.result = sum
	})
}

func BenchmarkShifts(b *testing.B) {
	measure(b, func(s *state) {
		mixed := 0
		for _, n := range s.numbers {
			mixed ^= n<<(n&127) + int(uint(n)>>(n>>7&127))
		}
		s.result = mixed
	})
}

func BenchmarkLiterals(b *testing.B) {
	measure(b, func(s *state) {
		sum := 0
		for i := range count {
			v := s.data[i]
			sum += int("0123456789abcdef"[v&15]) + int("\xff\xfe\xfd\xfc"[v>>6])
		}
		s.result = sum
	})
}

func (s *state) descend(fails bool) {
	defer func() {
		if recover() == nil {
			s.result++
		} else {
			s.result += 2
		}
	}()
	if fails {
		panic(io.EOF)
	}
}

func BenchmarkDeferCalls(b *testing.B) {
	measure(b, func(s *state) {
		for range count {
			s.descend(false)
		}
	})
}

func BenchmarkRecoverPanic(b *testing.B) {
	measure(b, func(s *state) { s.descend(true) })
}
