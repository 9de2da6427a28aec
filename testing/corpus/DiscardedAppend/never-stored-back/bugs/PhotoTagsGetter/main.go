// The photo should gain a tag, but the slice from the getter is extended and never set again.

package main

import "fmt"

type photo struct{ tags []string }

func (p *photo) getTags() []string { return p.tags }

func tagIfDark(p *photo, brightness int) {
	tags := p.getTags()
	if brightness < 20 {
		tags = append(tags, "night") // want: DiscardedAppend
	}
}

func main() {
	p := &photo{[]string{"harbour"}}
	tagIfDark(p, 5)
	fmt.Println(p.getTags())
}
