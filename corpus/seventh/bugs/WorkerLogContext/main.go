// Each worker's logger should carry its own name, but all of them log as the last worker.

package main

import "fmt"

type logger struct{ context []string }

func (l logger) with(pair string) logger {
	return logger{append(l.context, pair)} // want: StaleAppend
}

func (l logger) info(message string) {
	fmt.Println(l.context, message)
}

func main() {
	base := logger{make([]string, 0, 8)}.with("app=mill")
	var workers []logger
	for _, name := range []string{"saw", "plane", "sand"} {
		workers = append(workers, base.with("worker="+name)) // want: StaleAppend
	}
	for _, w := range workers {
		w.info("started")
	}
}
