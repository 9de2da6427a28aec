// Every probe's tags are clipped when it is made, so a child's append always copies.

package main

import (
	"fmt"
	"slices"
)

type probe struct{ tags []string }

func (p probe) with(tag string) probe {
	return probe{slices.Clip(append(p.tags, tag))}
}

func main() {
	base := probe{}.with("eu").with("rack").with("disk")
	read := base.with("read")
	write := base.with("write")
	fmt.Println(read.tags, write.tags)
}
