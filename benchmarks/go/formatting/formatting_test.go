package formatting

import (
	"fmt"
	"strconv"
	"testing"
)

// Results go to these, so that they escape as they do in JMH.
var (
	number int
	float  float64
	text   string
)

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
