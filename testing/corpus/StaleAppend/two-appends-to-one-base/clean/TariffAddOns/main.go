// The cached features are shared until the first add-on, which copies them.

package main

import (
	"fmt"
	"slices"
)

type catalogue struct {
	cache    map[string][]string
	accounts map[string][]string
	refused  []string
}

func (c *catalogue) features(tariff string) []string {
	if c.cache[tariff] != nil {
		return c.cache[tariff]
	}
	list := make([]string, 0, 8)
	switch tariff {
	case "plus":
		list = append(list, "calls", "data")
	case "basic":
		list = append(list, "calls")
	default:
		return nil
	}
	c.cache[tariff] = list
	return list
}

func (c *catalogue) subscribe(user string, tariff string, addOns []string) bool {
	all := c.features(tariff)
	if len(all) == 0 {
		c.refused = append(c.refused, user)
		return false
	}
	owned := false
	for _, addOn := range addOns {
		if slices.Contains(all, addOn) {
			continue
		}
		if !owned {
			all = slices.Clone(all)
			owned = true
		}
		all = append(all, addOn)
	}
	c.accounts[user] = all
	return true
}

func main() {
	c := &catalogue{cache: map[string][]string{}, accounts: map[string][]string{}}
	c.subscribe("ida", "plus", []string{"data", "roaming"})
	c.subscribe("max", "gold", nil)
	c.subscribe("noa", "plus", []string{"fax", "music"})
	c.subscribe("oli", "plus", nil)
	fmt.Println(c.accounts, c.refused)
}
