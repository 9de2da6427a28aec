// Each rendition should keep its own size option, but all of them end up with the last one.

package main

import "fmt"

type job struct {
	name    string
	options []string
}

func plan(mute bool, sizes []string) []job {
	common := []string{"-y", "-strict"}
	if mute {
		common = append(common, "-an")
	}
	var jobs []job
	for _, size := range sizes {
		jobs = append(jobs, job{size, append(common, "-s="+size)}) // want: StaleAppend
	}
	return jobs
}

func main() {
	for _, j := range plan(true, []string{"480", "720"}) {
		fmt.Println(j.name, j.options)
	}
}
