package library

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"hangman/internal/game"
	"hangman/internal/plain"
	"hangman/internal/say"
	"hangman/internal/store"
	"hangman/internal/wordlist"
)

// Folders returns a category for each folder, which plays its lists as one. A folder lasts as long as it has a list.
func (l *Library) Folders() []*Category { return slices.Clone(l.folders) }

// refreshFolders keeps those whose lists have not changed.
func (l *Library) refreshFolders() {
	old := l.folders
	l.folders = nil
	for rest := l.stored; len(rest) > 0; {
		name := rest[0].List.Folder
		count := slices.IndexFunc(rest, func(c *Category) bool { return c.List.Folder != name })
		if count < 0 {
			count = len(rest)
		}
		lists := slices.Clone(rest[:count])
		rest = rest[count:]
		if i := slices.IndexFunc(old, func(c *Category) bool { return slices.Equal(c.Members, lists) }); i >= 0 {
			l.folders = append(l.folders, old[i])
		} else if name != "" {
			folder := combined("folder:"+name, name, lists)
			folder.Name = name + "/"
			folder.List.Folder = name
			l.folders = append(l.folders, folder)
		}
	}
}

const togetherPrefix = "lists:"

// Together returns a category that plays some stored lists as one.
func (l *Library) Together(lists []*Category) *Category {
	if len(lists) == 1 {
		return lists[0]
	}
	if i := slices.IndexFunc(l.folders, func(c *Category) bool { return slices.Equal(c.Members, lists) }); i >= 0 {
		return l.folders[i]
	}
	if l.together == nil || !slices.Equal(l.together.Members, lists) {
		var ids, titles []string
		for _, list := range lists {
			ids = append(ids, fmt.Sprint(list.List.ID))
			titles = append(titles, list.Title)
		}
		if len(titles) > 3 {
			titles = []string{say.N(len(lists), "%s word list", "%s word lists")}
		}
		l.together = combined(togetherPrefix+strings.Join(ids, ","), strings.Join(titles, " + "), lists)
	}
	return l.together
}

// listsOf returns the lists that a key from Together names, but for any that are gone.
func (l *Library) listsOf(key string) []*Category {
	ids, ok := strings.CutPrefix(key, togetherPrefix)
	if !ok {
		return nil
	}
	named := strings.Split(ids, ",")
	return slices.DeleteFunc(l.Stored(), func(c *Category) bool { return !slices.Contains(named, fmt.Sprint(c.List.ID)) })
}

// combined has each entry of some lists once. Each is played by its own list's language and choices.
func combined(key, title string, lists []*Category) *Category {
	return &Category{
		Key: key, Name: title, Title: title, ShortTitle: title, Language: lists[0].Language, Group: Own, Members: lists, keys: map[bool]string{},
		entries: sync.OnceValue(func() (entries []game.Entry) {
			seen := map[string]bool{}
			for _, list := range lists {
				for _, entry := range list.Entries() {
					if !seen[entry.Text] {
						seen[entry.Text] = true
						entries = append(entries, entry)
					}
				}
			}
			return entries
		}),
	}
}

// DraftsOf returns a list in a folder for each section of a file. Those of an exported folder keep their own
// choices. One that the folder already has is stored over itself, if it is the same or replace is set, and else gets a number.
func (l *Library) DraftsOf(read wordlist.List, folder string, choices game.Choices, replace bool) (drafts []Draft) {
	wish := cmp.Or(plain.Line(folder), say.T("My words"))
	folder = l.folderNamed(store.FreeName(wish, func(string) bool { return false }))
	for _, section := range read.Sections {
		d := Draft{Folder: folder, Language: section.Language, Entries: section.Entries, Checked: true}
		d.Choices = cmp.Or(section.Choices, choices)
		isSame := func(list *Category) bool {
			return list.List.Choices == d.Choices && slices.Equal(list.Entries(), d.Entries)
		}
		d.Name = store.FreeName(cmp.Or(section.Name, folder), func(name string) bool {
			if slices.ContainsFunc(drafts, func(other Draft) bool { return strings.EqualFold(other.Name, name) }) {
				return true
			}
			list := l.StoredAs(folder, name)
			return list != nil && !replace && !isSame(list)
		})
		if list := l.StoredAs(folder, d.Name); list != nil {
			d.ID, d.Replaces = list.List.ID, !isSame(list)
		}
		drafts = append(drafts, d)
	}
	return drafts
}

// StoredAs returns the list of a name in a folder, or nil.
func (l *Library) StoredAs(folder, name string) *Category {
	for _, list := range l.stored {
		if strings.EqualFold(list.List.Folder, folder) && strings.EqualFold(list.Title, name) {
			return list
		}
	}
	return nil
}

// folderNamed returns a name as the folder that has it spells it, if one does.
func (l *Library) folderNamed(name string) string {
	for _, folder := range l.folders {
		if strings.EqualFold(folder.Title, plain.Line(name)) {
			return folder.Title
		}
	}
	return name
}

// Moved says what became of some lists that were moved.
type Moved struct {
	// Folder is spelled as before if there was one of its name already.
	Folder string
	// Numbered holds the names that were taken there, so that their lists got a number.
	Numbered []string
}

// Move puts some stored lists into a folder, or into none.
func (l *Library) Move(lists []*Category, folder string) (Moved, error) {
	folder = plain.Line(folder)
	if !strings.EqualFold(folder, lists[0].List.Folder) {
		folder = l.folderNamed(folder)
	}
	result := Moved{Folder: folder}
	for _, list := range lists {
		if list.List.Folder == folder {
			continue
		}
		moved := list.List
		moved.Folder = folder
		if !strings.EqualFold(folder, list.List.Folder) {
			moved.Name = l.FreeName(moved.Folder, moved.Name)
		}
		entries, err := l.store.Entries(moved.ID)
		if err == nil {
			_, err = l.store.PutList(moved, entries)
		}
		if err := cmp.Or(err, l.Refresh()); err != nil {
			return result, err
		}
		if moved.Name != list.List.Name {
			result.Numbered = append(result.Numbered, list.List.Name)
		}
	}
	return result, nil
}

// Export writes the category as CSV. Several lists come back from that as a folder, each with its language and choices.
func (c *Category) Export(w io.Writer, separator rune) error {
	if c.Members == nil {
		return wordlist.WriteCSV(w, c.Entries(), separator)
	}
	var lists []wordlist.Section
	for _, m := range c.Members {
		lists = append(lists, wordlist.Section{Name: m.Title, Entries: m.Entries(), Language: m.Language, Choices: m.List.Choices})
	}
	return wordlist.WriteFolder(w, c.Title, lists, separator)
}
