// The struct is copied shallowly, but its slice field is replaced by a clone before anyone appends to it.

package main

import (
	"fmt"
	"slices"
)

type job struct {
	retries int
	env     []string
}

func (j *job) deepCopy() *job {
	twin := *j
	twin.env = slices.Clone(twin.env)
	return &twin
}

func main() {
	template := &job{env: make([]string, 0, 8)}
	template.env = append(template.env, "TZ=UTC", "LANG=C", "LOG=1")
	nightly, hourly := template.deepCopy(), template.deepCopy()
	nightly.env = append(nightly.env, "FULL=1")
	hourly.env = append(hourly.env, "FULL=0")
	fmt.Println(template.env, nightly.env, hourly.env)
}
