// The helper extends the frontier through a pointer while the loop consumes it from the front.

package main

import "fmt"

type page struct {
	code  int
	links []string
}

func enqueue(frontier *[]string, target string, seen map[string]bool) {
	if seen[target] {
		return
	}
	seen[target] = true
	*frontier = append(*frontier, target)
}

func walk(site map[string]*page, start string, limit int) []string {
	var listed []string
	var frontier []string
	seen := map[string]bool{}
	enqueue(&frontier, start, seen)
	for len(frontier) > 0 && len(listed) < limit {
		url := frontier[0]
		frontier = frontier[1:]
		p := site[url]
		if p == nil {
			fmt.Println("missing", url)
			continue
		}
		switch p.code {
		case 200:
			listed = append(listed, url)
			for _, link := range p.links {
				enqueue(&frontier, link, seen)
			}
		case 301, 302:
			enqueue(&frontier, p.links[0], seen)
		default:
			return listed
		}
	}
	return listed
}

func main() {
	site := map[string]*page{}
	site["/"] = &page{200, []string{"/blog", "/shop", "/lost"}}
	site["/blog"] = &page{301, []string{"/news"}}
	site["/shop"] = &page{200, []string{"/"}}
	site["/news"] = &page{200, nil}
	fmt.Println(walk(site, "/", 10))
}
