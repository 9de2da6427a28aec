// Jsontokens reads one JSON document per line, splits each into tokens, and prints it in a compact form.
package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode/utf8"
)

const (
	kindEnd = iota
	kindPunctuation
	kindString
	kindNumber
	kindWord
	kindCount
)

var kindNames = []string{"end", "punctuation", "string", "number", "word"}

type token struct {
	kind   int
	offset int
	text   string
	number float64
}

type scanner struct {
	src     []byte
	pos     int
	scratch []byte
}

func (s *scanner) errorf(format string, args ...any) error {
	return fmt.Errorf("offset %d: %s", s.pos, fmt.Sprintf(format, args...))
}

// peek is the next byte, or 0 at the end.
func (s *scanner) peek() byte {
	if s.pos < len(s.src) {
		return s.src[s.pos]
	}
	return 0
}

func (s *scanner) next() (tok token, err error) {
	for s.peek() == ' ' || s.peek() == '\t' || s.peek() == '\r' {
		s.pos++
	}
	tok.offset = s.pos
	if s.pos == len(s.src) {
		return tok, nil
	}
	switch c := s.peek(); {
	case c == '{' || c == '}' || c == '[' || c == ']' || c == ':' || c == ',':
		s.pos++
		tok.kind, tok.text = kindPunctuation, string(s.src[tok.offset:s.pos])
	case c == '"':
		err = s.scanString(&tok)
	case c == '-' || isDigit(c):
		err = s.scanNumber(&tok)
	case 'a' <= c && c <= 'z':
		err = s.scanWord(&tok)
	default:
		r, _ := utf8.DecodeRune(s.src[s.pos:])
		err = s.errorf("unexpected %q (%U)", r, r)
	}
	return tok, err
}

func isDigit(c byte) bool {
	return '0' <= c && c <= '9'
}

func (s *scanner) scanWord(tok *token) error {
	for 'a' <= s.peek() && s.peek() <= 'z' {
		s.pos++
	}
	tok.kind, tok.text = kindWord, string(s.src[tok.offset:s.pos])
	if tok.text != "true" && tok.text != "false" && tok.text != "null" {
		return s.errorf("unknown word %q", tok.text)
	}
	return nil
}

func (s *scanner) scanNumber(tok *token) error {
	for c := s.peek(); isDigit(c) || c == '-' || c == '+' || c == '.' || c == 'e' || c == 'E'; c = s.peek() {
		s.pos++
	}
	number, err := strconv.ParseFloat(string(s.src[tok.offset:s.pos]), 64)
	if err != nil {
		return s.errorf("%v", err)
	}
	tok.kind, tok.number = kindNumber, number
	return nil
}

func (s *scanner) scanString(tok *token) error {
	s.pos++
	s.scratch = s.scratch[:0]
	for s.pos < len(s.src) {
		switch c := s.src[s.pos]; {
		case c == '"':
			s.pos++
			tok.kind, tok.text = kindString, string(s.scratch)
			return nil
		case c == '\\':
			if err := s.scanEscape(); err != nil {
				return err
			}
		case c < ' ':
			return s.errorf("control character %#02x in a string", c)
		case c < utf8.RuneSelf:
			s.scratch = append(s.scratch, c)
			s.pos++
		default:
			r, size := utf8.DecodeRune(s.src[s.pos:])
			s.scratch = utf8.AppendRune(s.scratch, r)
			s.pos += size
		}
	}
	return s.errorf("the string at offset %d never ends", tok.offset)
}

func (s *scanner) scanEscape() error {
	s.pos++
	if i := bytes.IndexByte(escapeLetters, s.peek()); i >= 0 {
		s.scratch = append(s.scratch, escapedBytes[i])
		s.pos++
		return nil
	}
	r := s.scanCodeUnit()
	if r < 0 {
		return s.errorf("bad escape")
	}
	if 0xD800 <= r && r < 0xDC00 && s.peek() == '\\' {
		mark := s.pos
		s.pos++
		if low := s.scanCodeUnit(); 0xDC00 <= low && low < 0xE000 {
			r = 0x10000 + (r-0xD800)<<10 + (low - 0xDC00)
		} else {
			s.pos = mark
		}
	}
	s.scratch = utf8.AppendRune(s.scratch, r)
	return nil
}

var (
	escapeLetters = []byte(`"\/bfnrt`)
	escapedBytes  = []byte("\"\\/\b\f\n\r\t")
)

// scanCodeUnit reads a 'u' and four hexadecimal digits, or returns -1.
func (s *scanner) scanCodeUnit() rune {
	if s.peek() != 'u' || s.pos+5 > len(s.src) {
		return -1
	}
	unit, err := strconv.ParseUint(string(s.src[s.pos+1:s.pos+5]), 16, 16)
	if err != nil {
		return -1
	}
	s.pos += 5
	return rune(unit)
}

// tokenize appends the tokens of src to dst, and checks that the brackets match.
func tokenize(dst []token, src []byte) (tokens []token, err error) {
	s := scanner{src: src}
	var closers []byte
	for {
		tok, err := s.next()
		if err != nil {
			return dst, err
		}
		if tok.kind == kindEnd {
			break
		}
		if tok.kind == kindPunctuation {
			switch c := tok.text[0]; c {
			case '{':
				closers = append(closers, '}')
			case '[':
				closers = append(closers, ']')
			case '}', ']':
				if len(closers) == 0 || closers[len(closers)-1] != c {
					return dst, s.errorf("%c closes nothing", c)
				}
				closers = closers[:len(closers)-1]
			}
		}
		dst = append(dst, tok)
	}
	if len(closers) > 0 {
		return dst, s.errorf("still to close: %s", closers)
	}
	return dst, nil
}

func appendToken(dst []byte, tok token) []byte {
	switch tok.kind {
	case kindString:
		return strconv.AppendQuote(dst, tok.text)
	case kindNumber:
		return strconv.AppendFloat(dst, tok.number, 'g', -1, 64)
	default:
		return append(dst, tok.text...)
	}
}

func run(input []byte, out *bytes.Buffer) error {
	counts := make([]int, kindCount)
	var tokens []token
	var compact []byte
	for i, line := range bytes.Split(input, []byte("\n")) {
		var err error
		if tokens, err = tokenize(tokens[:0], line); err != nil {
			fmt.Fprintf(out, "line %d, %v\n", i+1, err)
			continue
		}
		compact = compact[:0]
		for _, tok := range tokens {
			counts[tok.kind]++
			compact = appendToken(compact, tok)
		}
		out.Write(compact)
		out.WriteByte('\n')
	}
	for kind := kindPunctuation; kind < kindCount; kind++ {
		fmt.Fprintf(out, "%-12s%7d\n", kindNames[kind], counts[kind])
	}
	return nil
}

func main() {
	input, err := io.ReadAll(os.Stdin)
	var out bytes.Buffer
	if err == nil {
		err = run(input, &out)
	}
	os.Stdout.Write(out.Bytes())
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
