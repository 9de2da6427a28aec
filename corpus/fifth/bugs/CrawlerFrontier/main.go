// Redirect targets should be crawled too, but they are appended to the helper's own copy of the frontier.

package main

import "fmt"

type page struct {
	code  int
	links []string
}

func follow(frontier []string, target string, seen map[string]bool) {
	if seen[target] {
		return
	}
	seen[target] = true
	frontier = append(frontier, target) // want: DiscardedAppend
}

func crawl(site map[string]*page, start string, limit int) []string {
	var indexed []string
	seen := map[string]bool{}
	seen[start] = true
	frontier := []string{start}
	for len(frontier) > 0 && len(indexed) < limit {
		url := frontier[0]
		frontier = frontier[1:]
		p := site[url]
		if p == nil {
			fmt.Println("missing", url)
			continue
		}
		switch p.code {
		case 200:
			indexed = append(indexed, url)
			for _, link := range p.links {
				if !seen[link] {
					seen[link] = true
					frontier = append(frontier, link)
				}
			}
		case 301, 302:
			follow(frontier, p.links[0], seen) // want: DiscardedAppend
		default:
			return indexed
		}
	}
	return indexed
}

func main() {
	site := map[string]*page{}
	site["/"] = &page{200, []string{"/old", "/faq", "/gone"}}
	site["/old"] = &page{301, []string{"/new"}}
	site["/faq"] = &page{200, []string{"/"}}
	site["/new"] = &page{200, nil}
	fmt.Println(crawl(site, "/", 10))
}
