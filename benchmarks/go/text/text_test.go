package text

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"goslice/benchmarks/inputs"
)

// Results go to these, so that they escape as they do in JMH.
var (
	number    int
	text      string
	texts     []string
	data      []byte
	pieces    [][]byte
	runeSlice []rune
)

type prose struct {
	text  string
	data  []byte
	runes []rune
	words []string
}

func sized(b *testing.B, body func(p *prose)) {
	all := string(inputs.Large("wordfreq"))
	for _, size := range []int{32, 65536} {
		s := all[:size]
		p := &prose{s, []byte(s), []rune(s), strings.Fields(s)}
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			for b.Loop() {
				body(p)
			}
		})
	}
}

func BenchmarkBytesToString(b *testing.B) { sized(b, func(p *prose) { text = string(p.data) }) }
func BenchmarkStringToBytes(b *testing.B) { sized(b, func(p *prose) { data = []byte(p.text) }) }
func BenchmarkStringToRunes(b *testing.B) { sized(b, func(p *prose) { runeSlice = []rune(p.text) }) }
func BenchmarkRunesToString(b *testing.B) { sized(b, func(p *prose) { text = string(p.runes) }) }

func BenchmarkRangeRunes(b *testing.B) {
	sized(b, func(p *prose) {
		sum := 0
		for i, r := range p.text {
			sum += i ^ int(r)
		}
		number = sum
	})
}

func BenchmarkIndexByte(b *testing.B) {
	sized(b, func(p *prose) { number = bytes.IndexByte(p.data, '#') })
}
func BenchmarkIndexWord(b *testing.B) {
	sized(b, func(p *prose) { number = strings.Index(p.text, "needle") })
}
func BenchmarkSplitString(b *testing.B) {
	sized(b, func(p *prose) { texts = strings.Split(p.text, " ") })
}
func BenchmarkFieldsOfBytes(b *testing.B) { sized(b, func(p *prose) { pieces = bytes.Fields(p.data) }) }
func BenchmarkReplaceAll(b *testing.B) {
	sized(b, func(p *prose) { text = strings.ReplaceAll(p.text, "the", "a") })
}
func BenchmarkToUpper(b *testing.B) { sized(b, func(p *prose) { text = strings.ToUpper(p.text) }) }

func BenchmarkBuilder(b *testing.B) {
	sized(b, func(p *prose) {
		var out strings.Builder
		for _, word := range p.words {
			out.WriteString(word)
			out.WriteByte(' ')
		}
		text = out.String()
	})
}

func BenchmarkBuffer(b *testing.B) {
	sized(b, func(p *prose) {
		var queue bytes.Buffer
		for _, word := range p.words {
			queue.WriteString(word)
		}
		sum := 0
		for queue.Len() > 0 {
			c, _ := queue.ReadByte()
			sum += int(c)
		}
		number = sum
	})
}
