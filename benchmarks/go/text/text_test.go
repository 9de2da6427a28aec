package text

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"goslice/benchmarks/inputs"
)

// Results go to these, so that they escape as they do in JMH.
var (
	number    int
	float     float64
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

type point struct{ x, y int }

var (
	name     = "Zoë"
	count    = 1234567
	price    = 1234.5678
	counts   = []int{3, 14, 159, 2653, 58979, 323846, 26, 4}
	origin   = point{640, -480}
	digits   = "1234567"
	decimal  = "1234.5678"
	sentence = "She said \"no\",\tand left the café."
)

func loop(b *testing.B, body func()) {
	for b.Loop() {
		body()
	}
}

func BenchmarkSprintfWords(b *testing.B) {
	loop(b, func() { text = fmt.Sprintf("%s has %d items in %-8s", name, count, name) })
}

func BenchmarkSprintfFloat(b *testing.B) { loop(b, func() { text = fmt.Sprintf("%10.2f", price) }) }
func BenchmarkSprintfValues(b *testing.B) {
	loop(b, func() { text = fmt.Sprintf("%v %+v", counts, origin) })
}
func BenchmarkItoa(b *testing.B) { loop(b, func() { text = strconv.Itoa(count) }) }
func BenchmarkAtoi(b *testing.B) { loop(b, func() { number, _ = strconv.Atoi(digits) }) }
func BenchmarkFormatFloat(b *testing.B) {
	loop(b, func() { text = strconv.FormatFloat(price, 'g', -1, 64) })
}
func BenchmarkParseFloat(b *testing.B) {
	loop(b, func() { float, _ = strconv.ParseFloat(decimal, 64) })
}
func BenchmarkQuote(b *testing.B) { loop(b, func() { text = strconv.Quote(sentence) }) }
