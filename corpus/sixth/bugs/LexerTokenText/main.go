// Each token should keep its own text, but all of them are views of the lexer's scratch buffer.

package main

import "fmt"

type token struct {
	pos  int
	text []byte
}

type lexer struct {
	src     string
	pos     int
	scratch []byte
}

func (l *lexer) begin() {
	for l.pos < len(l.src) && l.src[l.pos] == ' ' {
		l.pos++
	}
	l.scratch = l.scratch[:0] // want: StaleAppend
}

func (l *lexer) accept() {
	l.scratch = append(l.scratch, l.src[l.pos]) // want: StaleAppend
	l.pos++
}

func (l *lexer) next() token {
	l.begin() // want: StaleAppend
	start := l.pos
	for l.pos < len(l.src) && l.src[l.pos] != ' ' {
		l.accept() // want: StaleAppend
	}
	return token{start, l.scratch}
}

func main() {
	l := &lexer{src: "let sum add", scratch: make([]byte, 0, 16)}
	var tokens []token
	for l.pos < len(l.src) {
		tokens = append(tokens, l.next()) // want: StaleAppend
	}
	for _, t := range tokens {
		fmt.Println(t.pos, string(t.text))
	}
}
