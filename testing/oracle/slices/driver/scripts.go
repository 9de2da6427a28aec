package main

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"strings"
)

// A script has one operation a line. The machine prints one line for each.
type script struct {
	name  string
	since int
	text  string
}

// Each letter of a pattern stands for one random operand: s is one of the four variables, v a value, * up to five
// values, n a small count, k a map key, i a position, and < two positions that are usually in order. A position counts
// sixteenths of a length or capacity, so that one script suits every version.
var (
	setUp    = strings.Fields("make:snn literal:s* append:ss* append:ssv slice:ss< set:siv")
	builtIns = strings.Fields(`nil:s append:ssv append:ssv append:ss* appendAll:sss slice:ss< slice3:ss<i from:ssi to:ssi
		get:si copy:ss clear:s swap:sii range:ss`)
	inPlace = strings.Fields("ref:si ref:si writeRef:v readRef:")
	editing = strings.Fields(`insert:ssi* insertAll:ssis delete:ss< replace:ss<* replaceAll:ss<s replaceAll:ss<s
		deleteFunc:ssv compactFunc:ss clone:ss clip:ss reserve:ssn reverse:s equalFunc:ss compareFunc:ss indexFunc:sv
		containsFunc:sv sortStableFunc:s isSortedFunc:s minFunc:s maxFunc:s binarySearchFunc:sv nil:s`)
	ordering  = strings.Fields("compact:ss equal:ss compare:ss index:sv contains:sv isSorted:s min:s max:s binarySearch:sv")
	sequences = strings.Fields(`concat:ssss repeat:ssn all:s backward:s chunk:sn appendSeq:sss collect:ss sorted:ss
		sortedFunc:ss sortedStableFunc:ss nil:s`)
	mapping = strings.Fields(`put:skv put:skv put:skv put:skv put:skv add:skv add:skv lookup:sk lookup:sk remove:sk
		remove:sk copyMap:ss cloneMap:ss collectMap:ss equalMaps:ss removeIf:sv keys:s`)
	mapSetUp = strings.Fields("makeMap:s nilMap:s shareMap:ss clearMap:s")

	mutable = strings.Fields("rgb padded mixed nested shorts wide")
	ordered = strings.Fields("uint8 int8 int16 uint16 int32 uint32 int uint64 float32 float64 string goString")
)

type writer struct {
	strings.Builder
	*rand.Rand
	maxValue int
}

func allScripts() []script {
	write := func(fill func(*writer)) string {
		w := &writer{Rand: rand.New(rand.NewSource(1))}
		fill(w)
		return w.String()
	}
	return []script{
		{"capacities", 8, write(capacities)},
		{"programs", 8, write(programs)},
		{"slices", 21, write(slicesPackage)},
		{"sequences", 23, write(sequencesAndMaps)},
	}
}

func (w *writer) line(words ...any) {
	fmt.Fprintln(w, words...)
}

// spread gives a number below limit, with small ones as likely as large ones.
func (w *writer) spread(limit int) int {
	return int(math.Pow(float64(limit), w.Float64()))
}

func capacities(w *writer) {
	for _, e := range elements {
		w.line("type", e.Name)
		for _, edge := range []int{0, 256, 1024, 128 / e.roughSize, 512 / e.roughSize, 32768 / e.roughSize} {
			for n := max(edge-9, 0); n <= edge+2; n++ {
				w.line("grow", n, n, 1)
				w.line("grow", 0, 0, n)
			}
		}
		for range 260 {
			limit := max(100_000/e.roughSize, 1500)
			capacity := w.spread(limit)
			length := capacity - w.Intn(2)*w.Intn(capacity+1)
			w.line("grow", length, capacity, capacity-length+w.spread(2*capacity+2))
		}
		for _, size := range [][2]int{{-1, 4}, {-1, -1}, {2, -1}, {5, 4}} {
			w.line("makeExactly", size[0], size[1])
		}
		if e.Name != "empty" && e.Name != "none" {
			w.line("makeExactly", 1<<62, 1<<62)
			w.line("makeExactly", 0, 1<<62)
		}
	}
}

func programs(w *writer) {
	for n := range 16 * len(elements) {
		name := elements[n%len(elements)].Name
		patterns := slices.Concat(setUp, builtIns)
		if slices.Contains(mutable, name) {
			patterns = append(patterns, inPlace...)
		}
		w.program(name, 14, 42, patterns)
	}
}

func slicesPackage(w *writer) {
	for n := range 320 {
		if name := ordered[n/2%len(ordered)]; n%2 == 1 {
			w.program(mutable[n/2%3], 14, 40, slices.Concat(setUp, setUp, editing, inPlace))
		} else if n%5 == 0 {
			w.program(name, 14, 40, slices.Concat(setUp, setUp, ordering))
		} else {
			// Value 14 is -0, whose place among the zeros of a sorted slice Go leaves open.
			w.program(name, 13, 40, slices.Concat(setUp, setUp, editing, ordering, []string{"sort:s", "sort:s"}))
		}
	}
}

func sequencesAndMaps(w *writer) {
	for n := range 90 {
		w.program([]string{"uint8", "int", "string"}[n%3], 13, 30, slices.Concat(setUp, sequences))
	}
	keys := strings.Fields("bool uint8 int32 uint32 int uint64 float32 float64 string goString any pointer nested pair shorts empty")
	for n := range 4 * len(keys) {
		w.line("type", keys[n%len(keys)])
		w.line("valueType", n/len(keys))
		w.maxValue = 14
		for step := range 200 {
			if step < 4 {
				w.line("makeMap", step)
			} else if w.Intn(30) == 0 {
				w.operation(mapSetUp)
			} else {
				w.operation(mapping)
			}
		}
	}
}

func (w *writer) program(name string, maxValue, steps int, patterns []string) {
	w.line("type", name)
	w.maxValue = maxValue
	w.operation([]string{"literal:s**"})
	w.operation([]string{"make:snn"})
	for range steps {
		w.operation(patterns)
	}
}

func (w *writer) operation(patterns []string) {
	name, operands, _ := strings.Cut(patterns[w.Intn(len(patterns))], ":")
	words := []any{name}
	for _, operand := range operands {
		switch operand {
		case 's':
			words = append(words, w.spread(6)%4)
		case 'v':
			words = append(words, w.value())
		case 'k':
			words = append(words, w.value()*(1+w.Intn(3)))
		case '*':
			for range w.Intn(6) {
				words = append(words, w.value())
			}
		case 'n':
			words = append(words, w.Intn(11)-1)
		case 'i':
			words = append(words, w.position())
		case '<':
			low, high := w.position(), w.position()
			if w.Intn(10) > 0 {
				low, high = min(low, high), max(low, high)
			}
			words = append(words, low, high)
		}
	}
	w.line(words...)
}

func (w *writer) value() int {
	return []int{-3, -1, 0, 1, 2, 2, 5, 9, 13, w.maxValue}[w.Intn(10)]
}

func (w *writer) position() int {
	return []int{-1, 0, 0, 0, 2, 4, 4, 6, 8, 8, 10, 12, 12, 15, 16, 16, 17}[w.Intn(17)]
}
