// The defaults are a literal that is never reassigned, so adding options to them always copies.

package main

import "fmt"

var defaults = []string{"a4", "300dpi", "grey"}

type job struct{ options []string }

func newJob(extra ...string) job {
	return job{append(defaults, extra...)}
}

func main() {
	letter := newJob("duplex")
	photo := newJob("glossy")
	fmt.Println(letter.options, photo.options)
}
