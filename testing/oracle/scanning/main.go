// Scanning records what fmt's scanning functions store, return and leave unread, for seeded random input.
//
// A line holds the function, whether the reader can unread, the input, the format, the kinds of the targets and the
// outcome, parted by tabs. Text is quoted as in Go.
package main

import (
	"compress/gzip"
	"fmt"
	"io"
	"log"
	"math/rand"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

var random = rand.New(rand.NewSource(1))

type celsius float32

type letters struct{ text string }

func (l *letters) Scan(state fmt.ScanState, verb rune) error {
	width, given := state.Width()
	token, err := state.Token(true, unicode.IsLetter)
	l.text = fmt.Sprintf("%s %c %d %v", token, verb, width, given)
	if err == nil && len(token) == 0 {
		_, _, err = state.ReadRune()
	}
	return err
}

var (
	integers = strings.Fields("0 7 -12 +300 255 256 -129 70000 0x1F 0b101 0o17 017 089 1_000 _1 0x - U+1F600 U1 ff 9223372036854775808 é")
	floats   = strings.Fields("1.5 -2e3 .5 1e 1e400 NaN nap -Inf in 0x1.8p1 0x1 3p2 3p 1_0.0 5 1e39 x")
	words    = []string{"go", "né\xff", `"a\tb"`, `"open`, `"\z"`, "`raw\\`", "6869", "686", "6z", "%", "\xe4\xb8"}
	truths   = strings.Fields("true FALSE t F 1 0 tru fax yes")
)

var kinds = []struct {
	name    string
	target  func() any
	verbs   string
	samples []string
}{
	{"int", func() any { return new(int) }, "dddvvxobUc", integers},
	{"int8", func() any { return new(int8) }, "dvc", integers},
	{"uint8", func() any { return new(uint8) }, "dvXc", integers},
	{"int32", func() any { return new(int32) }, "dvUc", integers},
	{"uint64", func() any { return new(uint64) }, "dvx", integers},
	{"float64", func() any { return new(float64) }, "fgve", floats},
	{"float32", func() any { return new(float32) }, "fv", floats},
	{"celsius", func() any { return new(celsius) }, "fd", floats},
	{"string", func() any { return new(string) }, "ssvqx", words},
	{"bytes", func() any { return new([]byte) }, "sqX", words},
	{"bool", func() any { return new(bool) }, "tv", truths},
	{"letters", func() any { return new(letters) }, "sv", words},
}

func oneOf[T any](choices ...T) T { return choices[random.Intn(len(choices))] }

// rarely gives one of the odd choices now and then, and otherwise the usual one.
func rarely(usual string, odd ...string) string {
	if random.Intn(12) == 0 {
		return oneOf(odd...)
	}
	return usual
}

func record(out io.Writer) {
	function := oneOf("scan", "scanln", "scanf", "scanf")
	var input, format string
	var names []string
	var targets []any
	for range random.Intn(4) {
		kind := oneOf(kinds...)
		between := oneOf(" ", " ", "\n", " \n ", ",", ", ", "é", "%")
		if function != "scanf" {
			between = " "
		}
		input += oneOf(kind.samples...) + rarely(between, "", "\t\u00a0", "\r\n", "\n\n", ";")
		format += rarely("%"+rarely("", "1", "2", "3", "0", "99999999")+rarely(string(oneOf([]rune(kind.verbs)...)), "s", "d", "é"), "", "%d%d", "%1%") +
			strings.ReplaceAll(between, "%", "%%")
		names, targets = append(names, kind.name), append(targets, kind.target())
	}
	switch random.Intn(8) {
	case 0:
		names, targets = append(names, "ints"), append(targets, new([]int))
		format += "%v"
	case 1:
		names, targets = append(names, "value"), append(targets, 7)
		format += "%v"
	}
	input += oneOf("", "", "\n", "rest", "\nrest")
	format += rarely("", "%", "%5", "\n", " ")

	source := strings.NewReader(input)
	var reader io.Reader = source
	unreads := random.Intn(2) == 0
	if !unreads {
		reader = struct{ io.Reader }{source}
	}
	var n int
	var err error
	switch function {
	case "scan":
		n, err = fmt.Fscan(reader, targets...)
	case "scanln":
		n, err = fmt.Fscanln(reader, targets...)
	default:
		n, err = fmt.Fscanf(reader, format, targets...)
	}
	outcome := fmt.Sprintln(n, err, err == io.EOF, source.Len())
	for _, target := range targets {
		outcome += show(target) + ";"
	}
	fmt.Fprintf(out, "%s\t%v\t%+q\t%+q\t%s\t%+q\n", function, unreads, input, format, strings.Join(names, " "), outcome)
}

func value[T any](target any) string {
	if pointer, ok := target.(*T); ok {
		return fmt.Sprint(*pointer)
	}
	return ""
}

func show(target any) string {
	switch target := target.(type) {
	case *letters:
		return target.text
	case *[]byte:
		return fmt.Sprint(*target, cap(*target))
	}
	return value[int](target) + value[int8](target) + value[uint8](target) + value[int32](target) + value[uint64](target) +
		value[float64](target) + value[float32](target) + value[celsius](target) + value[string](target) + value[bool](target) +
		value[[]int](target)
}

func main() {
	file, err := os.Create(filepath.Join(os.Args[1], "dsl-runtime/src/test/resources/values/scanning.tsv.gz"))
	check(err)
	packed := gzip.NewWriter(file)
	for range 8000 {
		record(packed)
	}
	check(packed.Close())
	check(file.Close())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
