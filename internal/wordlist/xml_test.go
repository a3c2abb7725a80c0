package wordlist

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"
)

func TestXMLIsReadAsTheStandardLibraryReadsIt(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		`<c/>`, `<x:c r="A1" t='s' />`, "<c\n x:t = \"a>b's\" r='\"&amp;='></c >", `<t xml:space="preserve"> é &lt;&#x41;&#66; </t>`, `text > "so"`,
		`<!-- <c t="no"> - -->`, `<![CDATA[<c>&amp;]]]>`, `<?mso a="?" > ?>`, `<row rt="1"><v>7</v></row>`,
	})
	rapid.Check(t, func(t *rapid.T) {
		text := "<a>" + strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), "") + "</a>"
		var got, want strings.Builder
		err := scanXML(iotest.OneByteReader(strings.NewReader(text)), func(e *element) bool {
			fmt.Fprintf(&got, "%s|%s|%s|%s|%s\n", e.start, e.end, e.attribute("r"), e.attribute("t"), e.text)
			return true
		})
		decoder := xml.NewDecoder(strings.NewReader(text))
		for token, err := decoder.RawToken(); err == nil; token, err = decoder.RawToken() {
			switch token := token.(type) {
			case xml.StartElement:
				value := func(name string) string {
					if i := slices.IndexFunc(token.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
						return token.Attr[i].Value
					}
					return ""
				}
				fmt.Fprintf(&want, "%s||%s|%s|\n", token.Name.Local, value("r"), value("t"))
			case xml.EndElement:
				fmt.Fprintf(&want, "|%s|||\n", token.Name.Local)
			case xml.CharData:
				fmt.Fprintf(&want, "||||%s\n", token)
			}
		}
		if err != nil || got.String() != want.String() {
			t.Fatalf("got %v and\n%s\nwant\n%s", err, &got, &want)
		}
	})
}

func FuzzXML(f *testing.F) {
	for _, seed := range []string{`<a b="c"/>`, `<>`, `</>`, `<a b=>`, `<![CDATA[]]>`, `<!-->`, `<?>`, "<a\x00>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_ = scanXML(strings.NewReader(text), func(e *element) bool {
			if e.offset > len(text) || len(e.attribute("b")) > 2*len(text) {
				t.Errorf("%+v is not in the text", e)
			}
			return true
		})
	})
}
