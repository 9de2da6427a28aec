// Each user should get the role's grants and their own, but the cached grants have room to spare and two users share it.

package main

import (
	"fmt"
	"slices"
)

type directory struct {
	cache     map[string][]string
	effective map[string][]string
	denied    []string
}

func (d *directory) grants(role string) []string {
	if d.cache[role] != nil {
		return d.cache[role]
	}
	list := make([]string, 0, 8)
	switch role {
	case "editor":
		list = append(list, "read", "write")
	case "viewer":
		list = append(list, "read")
	default:
		return nil
	}
	d.cache[role] = list
	return list
}

func (d *directory) login(user string, role string, extras []string) bool {
	all := d.grants(role)
	if len(all) == 0 {
		d.denied = append(d.denied, user)
		return false
	}
	for _, extra := range extras {
		if extra == "root" || slices.Contains(all, extra) {
			continue
		}
		all = append(all, extra) // want: StaleAppend
	}
	d.effective[user] = all
	return true
}

func main() {
	d := &directory{cache: map[string][]string{}, effective: map[string][]string{}}
	d.login("ida", "editor", []string{"read", "export"})
	d.login("max", "intern", nil)
	d.login("noa", "editor", []string{"root", "billing"}) // want: StaleAppend
	fmt.Println(d.effective["ida"], d.effective["noa"], d.denied)
}
