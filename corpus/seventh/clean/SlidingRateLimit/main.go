// Old hits are filtered out in place, and the result replaces the field that it came from.

package main

import "fmt"

type limiter struct{ hits []int }

func (l *limiter) allow(now int) bool {
	recent := l.hits[:0]
	for _, t := range l.hits {
		if now-t < 10 {
			recent = append(recent, t)
		}
	}
	ok := len(recent) < 2
	if ok {
		recent = append(recent, now)
	}
	l.hits = recent
	return ok
}

func main() {
	l := &limiter{}
	for _, now := range []int{1, 4, 6, 12, 13} {
		fmt.Println(now, l.allow(now))
	}
}
