// Named types, embedding, typed nils, and the library's types behind a program's own interfaces.
package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"sort"
	"strings"
	"time"
)

type weekday uint8

func (d weekday) String() string { return [...]string{"Mon", "Tue"}[d] }

type stack []int

func (s *stack) Push(v int) { *s = append(*s, v) }

type byLength []string

func (b byLength) Len() int           { return len(b) }
func (b byLength) Less(i, j int) bool { return len(b[i]) < len(b[j]) }
func (b byLength) Swap(i, j int)      { b[i], b[j] = b[j], b[i] }

type tree struct{ left, right *tree }

func (t *tree) size() int {
	if t == nil {
		return 0
	}
	return 1 + t.left.size() + t.right.size()
}

type failure struct {
	code  int
	cause error
}

func (f *failure) Error() string { return fmt.Sprint("failure ", f.code) }
func (f *failure) Unwrap() error { return f.cause }

type limit struct{ sizes [2]int }

func (l limit) Error() string { return "limit" }

func never() error {
	var f *failure
	return f
}

type counter struct {
	io.Writer
	n int
}

func (c *counter) WriteByte(b byte) error { c.n++; _, err := c.Write([]byte{b}); return err }

type sink interface {
	io.Writer
	WriteByte(byte) error
}

type state func(int) state

type handler func(string) string

func (h handler) Serve(s string) string { return h(s) }

func main() {
	week := struct {
		Start weekday
		Days  []weekday
		Wait  time.Duration
	}{1, []weekday{0, 1}, time.Second}
	fmt.Printf("%v %+v %d %T\n", week, week, week.Days, week.Days)

	var s stack
	var pusher interface{ Push(int) } = &s
	pusher.Push(4)
	s.Push(5)
	words := []string{"ccc", "a", "bb"}
	sort.Sort(sort.Reverse(byLength(words)))
	var sizer interface{ size() int } = (*tree)(nil)
	fmt.Println(s, words, sizer.size(), sizer == nil, (&tree{left: &tree{}}).size(), never() == nil)

	err := fmt.Errorf("outer: %w", &failure{3, io.EOF})
	var found *failure
	fmt.Println(errors.As(err, &found), errors.Is(err, io.EOF), err)
	var passed limit
	errors.As(err, &passed)
	fmt.Println(found.code, errors.As(errors.Join(err, limit{[2]int{1, 2}}), &passed))
	fmt.Println(passed.sizes)
	for next := err; next != nil; {
		wrapper, ok := next.(interface{ Unwrap() error })
		fmt.Print(ok, " ")
		if !ok {
			break
		}
		next = wrapper.Unwrap()
	}

	var buffer bytes.Buffer
	buffered := bufio.NewWriter(&buffer)
	for _, out := range []sink{&buffer, &counter{Writer: &buffer}, buffered} {
		out.WriteByte('x')
		fmt.Fprintf(out, "%T;", out)
		_, isBuffer := out.(*bytes.Buffer)
		fmt.Print(isBuffer, out == sink(&buffer), " ")
	}
	buffered.Flush()
	fmt.Println(buffer.String())

	var server interface{ Serve(string) string } = handler(strings.ToUpper)
	var count state
	count = func(n int) state {
		if n == 2 {
			return nil
		}
		return count
	}
	steps := 0
	for now := count; now != nil; steps++ {
		now = now(steps)
	}
	fmt.Println(server.Serve("up"), steps)

	for _, v := range []any{1, int32(1), uint8(1), weekday(1), "s", 1.5, []int{1}, stack{1}, &s, nil, err, server} {
		switch v := v.(type) {
		case int, int32:
			fmt.Printf("signed %T, ", v)
		case fmt.Stringer:
			fmt.Print(v.String(), ", ")
		case stack:
			fmt.Print("stack ", len(v), ", ")
		case nil:
			fmt.Print("nil, ")
		case error:
			fmt.Print("error, ")
		default:
			fmt.Printf("%T, ", v)
		}
	}
	fmt.Println()
}
