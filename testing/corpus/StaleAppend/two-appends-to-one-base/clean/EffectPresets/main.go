// The append uses the shared spare slot for a moment, but what the map keeps is a clone of the result.

package main

import (
	"fmt"
	"slices"
)

type rack struct {
	common  []string
	presets map[string][]string
}

func (r *rack) use(effect string) { r.common = append(r.common, effect) }

func (r *rack) save(name, last string) {
	r.presets[name] = slices.Clone(append(r.common, last))
}

func main() {
	r := &rack{presets: map[string][]string{}}
	for _, effect := range []string{"gate", "eq", "comp"} {
		r.use(effect)
	}
	r.save("hall", "reverb")
	r.save("cave", "echo")
	fmt.Println(r.presets["hall"], r.presets["cave"])
}
