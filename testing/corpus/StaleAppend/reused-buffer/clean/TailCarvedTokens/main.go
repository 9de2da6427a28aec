// Tokens are views of one buffer, but the lexer moves past each, so later bytes land behind them.

package main

import "fmt"

type lexer struct {
	buf    []byte
	tokens [][]byte
}

func (l *lexer) cut() {
	if len(l.buf) > 0 {
		l.tokens = append(l.tokens, l.buf)
		l.buf = l.buf[len(l.buf):]
	}
}

func (l *lexer) scan(src string) {
	for i := 0; i < len(src); i++ {
		if src[i] == ',' {
			l.cut()
		} else {
			l.buf = append(l.buf, src[i])
		}
	}
	l.cut()
}

func main() {
	l := &lexer{buf: make([]byte, 0, 64)}
	l.scan("red,green")
	l.scan("blue")
	for _, t := range l.tokens {
		fmt.Println(string(t))
	}
}
