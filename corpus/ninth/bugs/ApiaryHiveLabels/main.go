// Each sample should carry the label of its own hive, but all carry the last hive's.

package main

import "fmt"

type sample struct {
	labels []string
	grams  int
}

type collector struct{ common []string }

func newCollector(site string, extra []string) *collector {
	labels := []string{"job=scales", "site=" + site}
	return &collector{append(labels, extra...)}
}

func (c *collector) measure(hive, grams int) sample {
	return sample{append(c.common, fmt.Sprintf("hive=%d", hive)), grams} // want: StaleAppend
}

func main() {
	c := newCollector("heath", []string{"season=may"})
	var scrape []sample
	for hive, grams := range []int{410, 385, 502} {
		scrape = append(scrape, c.measure(hive, grams)) // want: StaleAppend
	}
	for _, s := range scrape {
		fmt.Println(s.labels, s.grams)
	}
}
