// Both results are held at once, but each comes from a labeller with a scratch buffer of its own.

package main

import "fmt"

type labeller struct{ scratch []byte }

func (l *labeller) label(name string) []byte {
	l.scratch = append(l.scratch[:0], '@')
	l.scratch = append(l.scratch, name...)
	return l.scratch
}

func main() {
	senders := &labeller{make([]byte, 0, 64)}
	receivers := &labeller{make([]byte, 0, 64)}
	from := senders.label("mia")
	to := receivers.label("ned")
	fmt.Println(string(from), string(to))
}
