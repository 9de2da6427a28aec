// Each returned element pointer is used up before the next append, and later updates go through an index.

package main

import "fmt"

type tree struct {
	name    string
	watered int
}

type bench struct {
	trees []tree
	index map[string]int
}

func (b *bench) tree(name string) *tree {
	i, ok := b.index[name]
	if !ok {
		i = len(b.trees)
		b.index[name] = i
		b.trees = append(b.trees, tree{name: name})
	}
	return &b.trees[i]
}

func main() {
	b := &bench{index: map[string]int{}}
	for _, name := range []string{"larch", "maple", "larch", "yew", "larch"} {
		t := b.tree(name)
		t.watered++
	}
	fmt.Println(b.trees)
}
