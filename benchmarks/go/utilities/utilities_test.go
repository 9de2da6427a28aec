package utilities

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"testing"
	"time"
)

type entry struct {
	name   string
	scores []int
}

var text string

func entries() (made []entry) {
	for i := range 16 {
		made = append(made, entry{strconv.Itoa(i), []int{i, 2, 3}})
	}
	return made
}

func BenchmarkNow(b *testing.B) {
	for b.Loop() {
		time.Now()
	}
}

func BenchmarkFormatTime(b *testing.B) {
	t := time.Unix(1_700_000_000, 123_456_789).UTC()
	for b.Loop() {
		text = t.Format(time.RFC3339)
	}
}

func BenchmarkParseTime(b *testing.B) {
	for b.Loop() {
		time.Parse(time.RFC3339, "2023-11-14T22:13:20+01:00")
	}
}

func BenchmarkFormatDuration(b *testing.B) {
	d := time.Duration(3_723_500_000_000)
	for b.Loop() {
		text = d.String()
	}
}

func BenchmarkScanThree(b *testing.B) {
	for b.Loop() {
		fmt.Sscan("alice 42 1.5", new(string), new(int), new(float64))
	}
}

func BenchmarkErrorsIs(b *testing.B) {
	wrapped := fmt.Errorf("a: %w", fmt.Errorf("b: %w", io.EOF))
	for b.Loop() {
		if !errors.Is(wrapped, io.EOF) {
			b.Fatal(wrapped)
		}
	}
}

func BenchmarkDeepEqual(b *testing.B) {
	these, those := entries(), entries()
	for b.Loop() {
		reflect.DeepEqual(these, those)
	}
}
