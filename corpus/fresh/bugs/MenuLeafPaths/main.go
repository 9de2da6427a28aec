// Every leaf should be listed with its own path, but the png entry is overwritten by its sibling svg.

package main

import "fmt"

type menu struct {
	name  string
	items []*menu
}

func walk(m *menu, path []string, leaves *[][]string) {
	path = append(path, m.name) // want: StaleAppend
	if len(m.items) == 0 {
		*leaves = append(*leaves, path) // want: StaleAppend
	}
	for _, item := range m.items {
		walk(item, path, leaves) // want: StaleAppend
	}
}

func main() {
	image := &menu{"image", []*menu{{name: "png"}, {name: "svg"}}}
	var leaves [][]string
	walk(&menu{"file", []*menu{{"export", []*menu{image}}}}, nil, &leaves)
	for _, leaf := range leaves {
		fmt.Println(leaf)
	}
}
