package packages

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"io"
	"log"
	"math"
	"math/bits"
	"os"
	"strings"
	"testing"

	"goslice/benchmarks/inputs"
)

// Results go to these, so that they escape as they do in JMH.
var (
	number int
	float  float64
	result string
	data   []byte
)

type sink struct{}

func (sink) Write(p []byte) (int, error) { return len(p), nil }

var (
	prose = inputs.Large("wordfreq")
	text  = string(prose)
)

func loop(b *testing.B, body func()) {
	for b.Loop() {
		body()
	}
}

func totalLength(tokens *bufio.Scanner) (total int) {
	for tokens.Scan() {
		total += len(tokens.Bytes())
	}
	return total
}

func BenchmarkScanLines(b *testing.B) {
	loop(b, func() { number = totalLength(bufio.NewScanner(bytes.NewReader(prose))) })
}

func BenchmarkScanWords(b *testing.B) {
	loop(b, func() {
		words := bufio.NewScanner(bytes.NewReader(prose))
		words.Split(bufio.ScanWords)
		number = totalLength(words)
	})
}

func BenchmarkReadString(b *testing.B) {
	loop(b, func() {
		in, total := bufio.NewReader(bytes.NewReader(prose)), 0
		for line, err := in.ReadString('\n'); err == nil; line, err = in.ReadString('\n') {
			total += len(line)
		}
		number = total
	})
}

func BenchmarkReadByte(b *testing.B) {
	loop(b, func() {
		in, sum := bufio.NewReader(bytes.NewReader(prose)), 0
		for c, err := in.ReadByte(); err == nil; c, err = in.ReadByte() {
			sum += int(c)
		}
		number = sum
	})
}

func BenchmarkReadRune(b *testing.B) {
	loop(b, func() {
		in, sum := strings.NewReader(text), 0
		for r, _, err := in.ReadRune(); err == nil; r, _, err = in.ReadRune() {
			sum += int(r)
		}
		number = sum
	})
}

func BenchmarkWriteFields(b *testing.B) {
	loop(b, func() {
		out := bufio.NewWriter(sink{})
		for word := range strings.FieldsSeq(text) {
			out.WriteString(word)
			out.WriteByte(' ')
		}
		number = out.Buffered()
	})
}

func BenchmarkLines(b *testing.B) {
	loop(b, func() {
		total := 0
		for line := range strings.Lines(text) {
			total += len(line)
		}
		number = total
	})
}

func BenchmarkReplacer(b *testing.B) {
	escaper := strings.NewReplacer("the", "THE", "and", "&", ",", ";", "\n", "<br>")
	loop(b, func() { result = escaper.Replace(text) })
}

func BenchmarkReadAll(b *testing.B) {
	loop(b, func() { data, _ = io.ReadAll(io.LimitReader(bytes.NewReader(prose), int64(len(prose)))) })
}

func BenchmarkPipe(b *testing.B) {
	loop(b, func() {
		r, w := io.Pipe()
		go func() {
			io.CopyBuffer(w, io.LimitReader(bytes.NewReader(prose), int64(len(prose))), make([]byte, 4096))
			w.Close()
		}()
		n, _ := io.Copy(io.Discard, r)
		number = int(n)
	})
}

func BenchmarkWriteAndReadFile(b *testing.B) {
	scratch := b.TempDir()
	loop(b, func() {
		name := scratch + "/prose"
		os.WriteFile(name, prose, 0o600)
		data, _ = os.ReadFile(name)
	})
}

func BenchmarkLogLine(b *testing.B) {
	logger := log.New(sink{}, "bench: ", log.LstdFlags)
	loop(b, func() { logger.Printf("%d bytes", len(prose)) })
}

const count = 1000

var (
	words  = make([]uint64, count)
	floats = make([]float64, count)
	room   = make([]byte, count*binary.MaxVarintLen64)
)

func init() {
	for i := range words {
		words[i] = uint64(i+1) * 0x9E3779B97F4A7C15 >> (i % 64)
		floats[i] = float64(words[i]&0xFFFFF) / 7
	}
}

func BenchmarkByteOrder(b *testing.B) {
	loop(b, func() {
		sum := 0
		for i, x := range words {
			binary.BigEndian.PutUint64(room[8*i:], x)
			sum += int(binary.LittleEndian.Uint32(room[8*i:]))
		}
		number = sum
	})
}

func BenchmarkVarints(b *testing.B) {
	loop(b, func() {
		encoded, sum := room[:0], 0
		for _, x := range words {
			encoded = binary.AppendUvarint(encoded, x)
		}
		for at := 0; at < len(encoded); {
			x, n := binary.Uvarint(encoded[at:])
			sum += int(x)
			at += n
		}
		number = sum
	})
}

func BenchmarkEncodeSlice(b *testing.B) {
	loop(b, func() { number, _ = binary.Encode(room, binary.BigEndian, words) })
}

func BenchmarkCountBits(b *testing.B) {
	loop(b, func() {
		sum := 0
		for i, x := range words {
			sum += bits.OnesCount64(x) + bits.Len64(x) + int(bits.RotateLeft64(x, i))
		}
		number = sum
	})
}

func BenchmarkCompareNeighbours(b *testing.B) {
	loop(b, func() {
		sum := 0
		for i := 1; i < len(words); i++ {
			sum += cmp.Compare(words[i-1], words[i])
		}
		number = sum
	})
}

func BenchmarkMultiplyWide(b *testing.B) {
	loop(b, func() {
		var carry uint64
		for _, x := range words {
			hi, lo := bits.Mul64(x, 0xFEDCBA9876543210)
			_, over := bits.Add64(lo, carry, 0)
			carry = hi + over
		}
		number = int(carry)
	})
}

func BenchmarkDivideWide(b *testing.B) {
	loop(b, func() {
		var rem uint64
		for _, x := range words {
			_, rem = bits.Div64(rem, x, words[0])
		}
		number = int(rem)
	})
}

func BenchmarkRounding(b *testing.B) {
	loop(b, func() {
		sum := 0.0
		for _, x := range floats {
			sum += math.Max(math.Round(x), math.Hypot(x, 3)) + math.Mod(x, 10) + float64(cmp.Compare(x, 5e4))
		}
		float = sum
	})
}
