package main

import (
	"fmt"
	"io"
	"math/rand"
	"runtime"
	"strings"
)

// A function is a list of steps: l logs, p panics, r recovers and logs that, x ends the goroutine, c(…) calls a
// function and d(…) defers one. The steps in faults each raise one of the runtime's panics.
type step struct {
	letter byte
	body   []step
}

const faults = "znibmsae"

func recordDefers(out io.Writer) {
	random := rand.New(rand.NewSource(3))
	for range 3000 {
		function := randomFunction(random, 3, false)
		var t trace
		done := make(chan bool)
		go func() {
			defer close(done)
			defer func() { t.note("escaped", recover()) }()
			t.run(function)
			t.note("returned", nil)
		}()
		<-done
		fmt.Fprintf(out, "%s\t%s\n", spell(function), strings.Join(t.notes, ";"))
	}
}

// Only a deferred function calls recover, as the library cannot tell who its caller's caller is.
func randomFunction(random *rand.Rand, depth int, deferred bool) (steps []step) {
	letters := "llpp" + string(faults[random.Intn(len(faults))])
	if random.Intn(8) == 0 {
		letters += "x"
	}
	if deferred {
		letters += "rrrrr"
	}
	if depth > 0 {
		letters += "ccddddddd"
	}
	for range 1 + random.Intn(4) {
		next := step{letter: letters[random.Intn(len(letters))]}
		if next.letter == 'c' || next.letter == 'd' {
			next.body = randomFunction(random, depth-1, next.letter == 'd')
		}
		steps = append(steps, next)
	}
	return steps
}

func spell(steps []step) (text string) {
	for _, s := range steps {
		text += string(s.letter)
		if s.body != nil {
			text += "(" + spell(s.body) + ")"
		}
	}
	return text
}

type trace struct {
	notes []string
	zero  int
}

func (t *trace) note(what string, value any) {
	_, fromRuntime := value.(runtime.Error)
	t.notes = append(t.notes, fmt.Sprintf("%s %t %v", what, fromRuntime, value))
}

func (t *trace) run(steps []step) {
	for i, s := range steps {
		switch s.letter {
		case 'l':
			t.note("step", i)
		case 'p':
			panic(len(t.notes)*10 + i)
		case 'r':
			t.note("recovered", recover())
		case 'x':
			runtime.Goexit()
		case 'c':
			t.run(s.body)
			t.note("back", i)
		case 'd':
			defer t.run(s.body)
		default:
			t.fault(s.letter)
		}
	}
}

func (t *trace) fault(letter byte) {
	var nothing *point
	var none map[int]int
	switch letter {
	case 'z':
		t.zero = 1 / t.zero
	case 'n':
		nothing.X++
	case 'i':
		t.zero = []int{}[t.zero]
	case 'b':
		_ = "a"[:t.zero+2]
	case 'm':
		none[0] = 1
	case 's':
		t.zero <<= t.zero - 1
	case 'a':
		t.zero = any("a").(int)
	case 'e':
		panic(nil)
	}
}
