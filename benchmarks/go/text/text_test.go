package text

import (
	"bytes"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"goslice/benchmarks/inputs"
)

// Results go to these, so that they escape as they do in JMH.
var (
	number    int
	truth     bool
	text      string
	texts     []string
	data      []byte
	pieces    [][]byte
	runeSlice []rune
	counts    [256]int
)

type prose struct {
	text  string
	valid string
	data  []byte
	runes []rune
	words []string
}

func sized(b *testing.B, body func(p *prose)) {
	all := string(inputs.Large("wordfreq"))
	for _, size := range []int{32, 65536} {
		s := all[:size]
		p := &prose{s, strings.ToValidUTF8(s, "?"), []byte(s), []rune(s), strings.Fields(s)}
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

func BenchmarkRuneCount(b *testing.B) {
	sized(b, func(p *prose) { number = utf8.RuneCountInString(p.text) })
}
func BenchmarkValidUtf8(b *testing.B) { sized(b, func(p *prose) { truth = utf8.ValidString(p.valid) }) }
func BenchmarkCountByte(b *testing.B) {
	sized(b, func(p *prose) { number = strings.Count(p.text, " ") })
}
func BenchmarkJoin(b *testing.B) { sized(b, func(p *prose) { text = strings.Join(p.words, " ") }) }

func BenchmarkConcatWords(b *testing.B) {
	sized(b, func(p *prose) {
		for _, word := range p.words {
			text = word + ": " + word
		}
	})
}

func BenchmarkTrimWords(b *testing.B) {
	sized(b, func(p *prose) {
		sum := 0
		for _, word := range p.words {
			sum += len(strings.Trim(word, ".,;")) + len(strings.TrimSpace(word))
		}
		number = sum
	})
}

func BenchmarkTestWords(b *testing.B) {
	sized(b, func(p *prose) {
		count := 0
		for _, word := range p.words {
			if word == "the" || strings.HasPrefix(word, "un") || strings.EqualFold(word, "and") {
				count++
			}
		}
		number = count
	})
}

func BenchmarkCountInArray(b *testing.B) {
	sized(b, func(p *prose) {
		for _, c := range p.data {
			counts[c]++
		}
	})
}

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
