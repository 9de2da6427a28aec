// The walk should list all four ponies, but what is collected on the dam's side is dropped.

package main

import "fmt"

type pony struct {
	name      string
	sire, dam *pony
}

func lineage(out []string, p *pony) []string {
	if p == nil {
		return out
	}
	out = append(out, p.name)
	out = lineage(out, p.sire)
	lineage(out, p.dam) // want: DiscardedAppend
	return out
}

func main() {
	dam := &pony{"Clover", &pony{"Flint", nil, nil}, nil}
	fmt.Println(lineage(nil, &pony{"Pip", &pony{"Major", nil, nil}, dam}))
}
