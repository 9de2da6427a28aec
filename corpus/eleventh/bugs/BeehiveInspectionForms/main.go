// Each kind of hive should add its own check to the common ones, but both forms end with the top-bar check.

package main

import "fmt"

type hive struct{ common []string }

func (h *hive) checks() []string { return h.common }

type kind struct {
	hive
	extra string
}

func (k *kind) checks() []string {
	return append(k.hive.checks(), k.extra) // want: StaleAppend
}

func main() {
	common := append(make([]string, 0, 8), "queen", "mites")
	framed, topBar := &kind{hive{common}, "frames"}, &kind{hive{common}, "comb"}
	fmt.Println(framed.checks(), topBar.checks()) // want: StaleAppend
}
