package wordlist

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// brief writes a list as "word=clue|word".
func brief(list List) string {
	var entries []string
	for _, entry := range list.Entries {
		entries = append(entries, strings.TrimSuffix(entry.Text+"="+entry.Clue, "="))
	}
	return strings.Join(entries, "|")
}

func TestExamples(t *testing.T) {
	wants, _ := filepath.Glob("testdata/*.want")
	if len(wants) == 0 {
		t.Fatal("no examples")
	}
	for _, path := range wants {
		want, _ := os.ReadFile(path)
		list, err := ReadFile(t.Context(), strings.TrimSuffix(path, ".want"), Options{})
		var got strings.Builder
		for _, entry := range list.Entries {
			got.WriteString(entry.Text + "\t" + entry.Clue + "\n")
		}
		if err != nil || got.String() != string(want) || list.Language.Code != "fr" {
			t.Errorf("%s: got %q in %q, %v", path, got.String(), list.Language.Code, err)
		}
	}
}

const (
	bare  = "cat|dog|owl"
	clued = "cat=it purrs|dog=it barks|owl=it hoots"
)

type example struct{ name, text, want string }

var texts = []example{
	{
		"a sorted glossary with signs left out",
		"Acid A liquid that turns litmus red\nAtom - The least part of an element\nBase - What cancels out an acid\nBond A link that holds atoms together\nGas - Matter that fills any space\n" +
			"Ion - An atom that has a charge\nMass - How much matter there is\nOre - Rock that holds a metal\nSalt - What acid and base make",
		"Acid=A liquid that turns litmus red|Atom=The least part of an element|Base=What cancels out an acid|Bond=A link that holds atoms together|Gas=Matter that fills any space|" +
			"Ion=An atom that has a charge|Mass=How much matter there is|Ore=Rock that holds a metal|Salt=What acid and base make",
	},
	{"a bullet without its sign", "- la clé - key\n- à côté de... right next to\n- le mur - wall\n- le toit - roof", "la clé=key|à côté de...=right next to|le mur=wall|le toit=roof"},
	{"bullets without clues at the top", "<pre>\n- Hej\n- Tja\n- God morgon: good morning\n- God natt: good night\n- Vi ses: see you\n- Tack: thanks\n</pre>", "Hej|Tja|God morgon=good morning|God natt=good night|Vi ses=see you|Tack=thanks"},
	{"a labelled definition below its word", "1. cat: it purrs\n2. dog\n   Definition: it barks\n3. owl: it hoots\n4. hen: it clucks", clued + "|hen=it clucks"},
	{
		"numbered senses below a word and its class",
		"1. Brisk (adjective)\n\n1: quick and full of energy\n\n2: fresh and cool\n\n2. Mend (verb)\n\n1: to make whole again\n\n3. Ridge (noun)\n\n1: a long narrow hill",
		"Brisk (adjective)=quick and full of energy; fresh and cool|Mend (verb)=to make whole again|Ridge (noun)=a long narrow hill",
	},
	{"a long lead to a run of words", "Oct. 4 - Lesson 2 \"On the Farm\" - cat, dog, owl, hen, ant, bee\nOct. 11 - Lesson 3 \"At Sea\" - cod, eel, ray, crab, seal, gull", bare + "|hen|ant|bee|cod|eel|ray|crab|seal|gull"},
	{"a label with commas in its note", "Spelling words (ai, ay, a): rain, tail, day, play, baby\nChallenge words: eight, weigh, neighbour", "rain|tail|day|play|baby|eight|weigh|neighbour"},
	{"a wiki's table", "{| class=\"wikitable\"\n|-\n! Word !! Meaning\n|-\n| cat || it purrs\n|-\n| dog || it barks\n|-\n| owl || it hoots\n|}", clued},
	{"bars that tabs line up", "cat\t\t|\tit purrs\ndog\t\t|\tit barks\nowl\t\t|\tit hoots", clued},
	{"a quiz's sides", "| A | B |\n| cat | it purrs |\n| dog | it barks |\n| owl | it hoots |", clued},
	{"a later table's header", "| English | French |\n| cat | chat |\n| dog | chien |\n| Number | French |\n| one | un |", "cat=chat|dog=chien|one=un"},
	{"words as code", "- `le chat` the cat\n- `mon`/`ma` my\n- `le chien` the dog\n- `la poule` the hen", "le chat=the cat|mon/ma=my|le chien=the dog|la poule=the hen"},
	{"pinyin and its meaning in one cell", "山\tshān mountain\n喝茶\thē chá to drink tea\n河\t河[he2] hé river", "shān=mountain (山)|hē chá=to drink tea (喝茶)|hé=river (河)"},
	{"pinyin with its accents apart, or in capitals", "山\tsha\u0304n hill\n河\tHÉ river", "shān=hill (山)|HÉ=river (河)"},
	{"topics beside the words", `{"sets": [{"id": "a", "name": "Pets"}, {"id": "b", "name": "Food"}], "entries": [{"fr": "chat", "en": "cat"}, {"fr": "pain", "en": "bread"}]}`, "chat=cat|pain=bread"},
	{"a record with other answers", `[{"term": "chat", "meaning": "cat", "answers": ["chat"]}, {"term": "pain", "meaning": "bread", "answers": ["pain"]}]`, "chat=cat|pain=bread"},
	{"kana before another language", "kana\tkanji\tru\nやま\t山\tгора\nパン\t\tхлеб\nかわ\t川\tрека\nバス\t\tавтобус", "やま=гора (山)|パン=хлеб|かわ=река (川)|バス=автобус"},
	{"any settings above a title", "---\ntheme: dark\nsize: large\n---\n\n# Pets\n\nchat: cat\nchien: dog", "chat=cat|chien=dog"},
	{"a header in Hebrew", "מושג,ביאור\nחתול,חיה שמייללת\nכלב,חיה שנובחת", "חתול=חיה שמייללת|כלב=חיה שנובחת"},
	{"a remark below pairs", "aller = to go\nvenir = to come\nsortir = to go out\nNB agreement!! do on Tues", "aller=to go|venir=to come|sortir=to go out"},
	{
		"examples that are like entries",
		"### Cell\n* **Definition:** The least part of a living thing.\n* **Examples:**\n  * **Egg:** It is large.\n  * **Nerve:** It is long.\n  * **Yeast:** It buds.\n" +
			"### Gene\n* **Definition:** A stretch of DNA.\n* **Examples:**\n  * **Height:** It has many.\n  * **Blood:** It has one.\n  * **Eyes:** They have some.\n" +
			"### Organ\n* **Definition:** A part with a job.\n* **Examples:**\n  * **Heart:** It pumps.\n  * **Lung:** It breathes.\n  * **Skin:** It covers.",
		"Cell=The least part of a living thing.|Gene=A stretch of DNA.|Organ=A part with a job.",
	},
	{"readings in quotes", "山;「やま」(hill)\n川;「かわ」(river)", "やま=hill (山)|かわ=river (川)"},
	{"pinyin after the front again", "朋友\t朋友[peng2 you5] péngyou friend\n吗\t吗[ma5] ma asks a question", "péngyou=friend (朋友)|ma=asks a question (吗)"},
	{"a reading before a Chinese meaning", "手紙 = てがみ 信\n切符 = きっぷ 车票", "てがみ=信 (手紙)|きっぷ=车票 (切符)"},
	{"a meaning that is like pinyin by chance", "日 = día\n木 = árbol\n花 = flor\n海 = mar", "日=día|木=árbol|花=flor|海=mar"},
	{"Japanese for Chinese is no reading", "钟表 = とけい(時計)\n铅笔 = えんぴつ(鉛筆)", "钟表=とけい(時計)|铅笔=えんぴつ(鉛筆)"},
	{"a column of meanings is no reading", "Hanzi,Pinyin,Meaning\n你好,nǐ hǎo,こんにちは\n谢谢,xièxie,ありがとう", "nǐ hǎo=こんにちは (你好)|xièxie=ありがとう (谢谢)"},
	{"a word in katakana needs no reading", "山,やま,hill\nバス,ばす,bus\n川,かわ,river", "やま=hill (山)|バス=bus|かわ=river (川)"},
	{"furigana with its pitch", "山[やま;o]\thill\n猫[ねこ;a]\tcat", "やま=hill (山)|ねこ=cat (猫)"},
	{"a list in a block of code", "```ts\n1. cat\n2. dog\n3. owl\n4. ant\n5. bee\n```", "cat|dog|owl|ant|bee"},
	{"each line as code", "`chat;cat;pets`\n`chien;dog;pets`\n`hibou;owl;pets`", "chat=cat|chien=dog|hibou=owl"},
	{"an object without its start", "\"chat\": \"cat\",\n\"chien\": \"dog\",\n\"hibou\": \"owl\",", "chat=cat|chien=dog|hibou=owl"},
	{"a full stop between word and clue", "cheval.horse\nsouris.mouse\nmouton.sheep\nlapin.rabbit", "cheval=horse|souris=mouse|mouton=sheep|lapin=rabbit"},
	{"a space after the number", "1) cat\n2 ) dog\n3) owl", "cat|dog|owl"},
	{"a wiki page's headers", "Content-Type: text/x-zim-wiki\nWiki-Format: zim 0.6\n\nchat - cat\nchien - dog", "chat=cat|chien=dog"},
	{"a reading after the meaning", "山::mountain やま\n川::river かわ\n空::sky そら", "やま=mountain (山)|かわ=river (川)|そら=sky (空)"},
	{"a clue that starts in Latin letters", "river n. 河流\nT-shirt n. T恤\nrun v. 跑步\nhappy adj. 快乐的", "river n.=河流|T-shirt n.=T恤|run v.=跑步|happy adj.=快乐的"},
	{"capitals before their countries", "Capital,Country\nOslo,Norway\nLima,Peru\nCairo,Egypt", "Oslo=Norway|Lima=Peru|Cairo=Egypt"},
	{
		"cards with their template's text",
		"#separator:tab\n#html:false\nMy deck   cat\tMy deck   cat   it purrs   Play\nMy deck   dog\tMy deck   dog   it barks   Play\nMy deck   owl\tMy deck   owl   it hoots   Play\nMy deck   hen\tMy deck   hen   it clucks   Play",
		clued + "|hen=it clucks",
	},
	{"old Mac line ends", "cat\rdog\rowl", bare},
	{"spaces", "cat dog owl", bare},
	{
		"one space between two languages, and neither English",
		"le grenier der Dachboden\nse promener spazieren gehen\nla pomme de terre die Kartoffel\nsouvent häufig\nheureux glücklich\nle chemin der Weg\nchoisir auswählen",
		"le grenier=der Dachboden|se promener=spazieren gehen|la pomme de terre=die Kartoffel|souvent=häufig|heureux=glücklich|le chemin=der Weg|choisir=auswählen",
	},
	{
		"one space and a capital, among prose",
		"French Language Blog\n\nToday we look at the kitchen, which has a good many things in it that you will want to name.\n\nIt is the warmest room in most of our houses.\n\n" +
			"Each word comes with its article, so learn the two together.\n\nLe four The oven\nLa cuillère à café The teaspoon\nCouteau Sharp knife\nLa poêle The frying pan\nFourchette Fork",
		"Le four=The oven|La cuillère à café=The teaspoon|Couteau=Sharp knife|La poêle=The frying pan|Fourchette=Fork",
	},
	{
		"a hyphen between two languages",
		"correr-laufen\nsaltar-springen\nolvidar-vergessen\nelegir-wählen\nlimpiar-putzen\nconducir-fahren",
		"correr=laufen|saltar=springen|olvidar=vergessen|elegir=wählen|limpiar=putzen|conducir=fahren",
	},
	{"hyphens within one language", "grand-mère\nchou-fleur\nporte-monnaie\ncerf-volant\nrouge-gorge\nouvre-boîte", "grand-mère|chou-fleur|porte-monnaie|cerf-volant|rouge-gorge|ouvre-boîte"},
	{"names of two words", "Marie Curie\nIsaac Newton\nNiels Bohr\nAda Lovelace\nGalileo Galilei\nLise Meitner", "Marie Curie|Isaac Newton|Niels Bohr|Ada Lovelace|Galileo Galilei|Lise Meitner"},
	{
		"lines by turns, of which one has no meaning",
		"la fenêtre\nthe window\nle toit\nthe roof\nla cheminée\nthe chimney\nle mur\nthe wall\nla clé\nthe key\nle lit\nthe bed\nla chaise\nthe chair\nle tapis\nthe rug\n" +
			"la cuisine\nthe kitchen\nle grenier\nthe attic\nbalcon\nla salle à manger\nthe dining room\nle jardin\nthe garden",
		"la fenêtre=the window|le toit=the roof|la cheminée=the chimney|le mur=the wall|la clé=the key|le lit=the bed|la chaise=the chair|le tapis=the rug|" +
			"la cuisine=the kitchen|le grenier=the attic|balcon|la salle à manger=the dining room|le jardin=the garden",
	},
	{"commas", "cat,dog,owl,\n", bare},
	{"quoted items", `"cat", "dog", "owl"`, bare},
	{"a row of cells", "cat\tdog\towl", bare},
	{"phrases between commas", "ice cream, hot dog, pie", "ice cream|hot dog|pie"},
	{"wrapped commas", "cat, dog, owl,\nant, bee", bare + "|ant|bee"},
	{"a title above commas", "Spelling words\ncat, dog, owl", bare},
	{"any title above commas", "Animals\ncat, dog, owl", bare},
	{"no-break spaces", "cat\u00a0– it purrs\ndog\u00a0–\u00a0it barks\nowl – it hoots", clued},
	{"a fence and colours", "```text\ncat\n\x1b[32mdog\x1b[0m\nowl\n```", bare},
	{"labelled lines", "Pets: cat, dog, owl\nBugs: ant, bee, fly", "Pets=cat, dog, owl|Bugs=ant, bee, fly"},
	{"one column with a header", "Word\ncat\ndog\nowl", bare},
	{"emoji of several parts", "cat 🐈\u200d⬛\ndog 🐕\u200d🦺\nowl 👍🏽", bare},
	{"a count whose name starts like a language", "word,tran,nb_repeat\ncat,it purrs,2\ndog,it barks,3\nowl,it hoots,1", clued},
	{"a foreign header with a short word", "Tu_Moi,Dich_Ra,Vi_Du_Anh\ncat,it purrs,The cat sat on my mat.\ndog,it barks,A dog ran up the road.\nowl,it hoots,An owl flew over us.", clued},
	{"a topic in kana is no reading", "単語,意味,x\n植物,plant,サイエンス\n動物,animal,サイエンス\n宇宙,space,サイエンス", "植物=plant|動物=animal|宇宙=space"},
	{"links in HTML", "<a href=\"https://example.com/a\">cat</a>\n<a href=\"https://example.com/b\">dog</a>\n<a href=\"https://example.com/c\">owl</a>", bare},
	{"ruby", "#html:true\n<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>\tcat\n<ruby>食<rt>た</rt></ruby>べる\tto eat", "ねこ=cat (猫)|たべる=to eat (食べる)"},
	{"ruby beside a reading", "#html:true\n<ruby>猫<rt>ねこ</rt></ruby>\tねこ\tcat\n<ruby>犬<rt>いぬ</rt></ruby>\tいぬ\tdog", "ねこ=cat (猫)|いぬ=dog (犬)"},
	{"definitions after a colon", "---\ntitle: Pets\n...\n\ncat\n\n:\tit purrs\n\ndog\n: it barks\n\nowl\n\n:   it hoots", clued},
	{"a pronunciation between word and clue", "cat\n\n/kæt/\n\nkissa\n\ndog\n\n[dɒɡ]\n\nkoira\n\nowl\n\n/aʊl/\n\npöllö", "cat=kissa|dog=koira|owl=pöllö"},
	{"a pronunciation below each word", "cat\n/kæt/\ndog\n/dɒɡ/\nowl\n/aʊl/", bare},
	{"code below a definition", "## cat\nit purrs\n```\n# one\nmiaow()\n```\n## dog\nit barks\n## owl\nit hoots", clued},
	{"a remark after a clue in brackets", "gatto (cat)\nuovo (egg) -- uova\ncane (dog)\ngufo (owl)", "gatto=cat|uovo=egg|cane=dog|gufo=owl"},
	{"two levels of bullets from Word", "•\tcat: it purrs\no\tdog: it barks\n•\towl: it hoots", clued},
	{"a table with a cell on each line", "Keyword\nDefinition\nAcid\nIt is sour\nNeutral\npH 7\nAlkali\nA soluble base", "Acid=It is sour|Neutral=pH 7|Alkali=A soluble base"},
	{"a language and its name", "español\tSpanish\nhistoria\tHistory\ndibujo\tArt", "español=Spanish|historia=History|dibujo=Art"},
	{"key words in a scheme of work", "Title\tKey words\nPets\tcat, dog, owl, hen\nBugs\tant, bee, fly, moth", "cat=Pets|dog=Pets|owl=Pets|hen=Pets|ant=Bugs|bee=Bugs|fly=Bugs|moth=Bugs"},
	{"a few translations in a plain list", "alma\nanya\nborjú = Kalb\ncica\ndió\negér\nfa\ngomba\nhal", "alma|anya|borjú=Kalb|cica|dió|egér|fa|gomba|hal"},
	{"numbered words before a tab", "1. culture \t문화\n2. habit \t습관\n3. river \t강", "culture=문화|habit=습관|river=강"},
	{"highlights in HTML", "- <mark>cat</mark>: it purrs\n- <mark>dog</mark>: it barks\n- <mark>owl</mark>: it hoots", clued},
	{"a header with an unnamed column", "WORD,MEANING,\nbig,large,huge\nsmall,little,tiny\nfast,quick,rapid", "big=large|small=little|fast=quick"},
	{"a header with an unnamed column, above a gap", "Word,Meaning,\n\nbig,large,huge\nsmall,little,tiny\nfast,quick,rapid", "big=large|small=little|fast=quick"},
	{"Korean words of one syllable", "차,car\n물,water\n밥,rice\n집,house", "차=car|물=water|밥=rice|집=house"},
	{"questions before their answers", "How do you say 'we will have'?,nous aurons\nHow do you say 'that I be'?,que je sois\nHow do you say 'I would come'?,je viendrais", "nous aurons=How do you say 'we will have'?|que je sois=How do you say 'that I be'?|je viendrais=How do you say 'I would come'?"},
	{"the translation of an example", "swedish,english,sentence,translation\nkatt,cat,Var är min katt?,Where is my cat?\nhund,dog,En hund skäller.,A dog barks.", "katt=cat|hund=dog"},
	{"a third typed column that some lack", "chat : cat : sha\nchien : dog : shee-an\nça : this\nva : goes : vah : il, elle\nhibou : owl : ee-boo", "chat=cat|chien=dog|ça=this|va=goes|hibou=owl"},
	{"escaped numbers", "\\1. cat 猫\n\n\\2. dog 狗\n\n3\\. owl 鸮", "cat=猫|dog=狗|owl=鸮"},
	{"a link's definition", "[source]: http://example.com/a/b/list.pdf\n\n**cat** — it purrs\n\n**dog** — it barks\n\n**owl** — it hoots", clued},
	{"cards under index letters", "## C\n\ncat\n    it purrs\n\n## D\n\ndog\n    it barks\n\n## O\n\nowl\n    it hoots", clued},
	{"a first entry in two scripts as the header", "| cat | 猫 |\n|---|---|\n| dog | 狗 |\n| owl | 鸮 |", "cat=猫|dog=狗|owl=鸮"},
	{"a phrase without its translation", "cat 猫\ndog 狗\nbird of prey\nowl 鸮\nant 蚁\nbee 蜂", "cat=猫|dog=狗|bird of prey|owl=鸮|ant=蚁|bee=蜂"},
	{"a hyphen between Korean words", "빌딩-비루\n돈-오카네\n회의-카이기\n교실-쿄시츠", "빌딩=비루|돈=오카네|회의=카이기|교실=쿄시츠"},
	{"numbers that jump", "## 數字\n\n值|藏文\n--|--\n1|གཅིག\n2|གཉིས\n10|བཅུ", "གཅིག=1|གཉིས=2|བཅུ=10"},
	{"JSON in a variable", "const pets = {\n\"cat\": \"it purrs\",\n\"dog\": \"it barks\",\n\"owl\": \"it hoots\",\n};\n", clued},
	{"a meaning in the word's cell", "Words|Example\n---|---\ncat [kæt] mèo|The cat sat on my mat.\ndog [dɒɡ] chó|A dog ran up the road.", "cat [kæt]=mèo|dog [dɒɡ]=chó"},
	{"a translation in the word's cell", "cat 猫\tThe cat sat on my mat.\ndog 狗\tA dog ran up the road.\nowl 鸮\tAn owl flew over us.", "cat=猫|dog=狗|owl=鸮"},
	{"whole entries in bold", "**cat n.猫**\n\neg. The cat sat on my mat.\n\n**dog n.狗**\n\neg. A dog ran up the road.\n\n**owl n.鸮**\n\neg. It flew over us.", "cat n.=猫|dog n.=狗|owl n.=鸮"},
	{"examples in bullets", "1. Cat — it purrs\n\n- The cat sat on my mat.\n- She has a black cat at home.\n\n2. Dog — it barks\n\n- A dog ran up the road.\n- My dog is very old now.\n\n3. Owl — it hoots\n\n- An owl flew over us.\n- We saw an owl last night.", "Cat=it purrs|Dog=it barks|Owl=it hoots"},
	{"words in bold within sentences", "* My **cat** sleeps all day.\n* A **dog** ran after the **owl** today.\n* I saw an **ant** there.", "cat=My ___ sleeps all day.|dog=A ___ ran after the owl today.|owl=A dog ran after the ___ today.|ant=I saw an ___ there."},
	{"a line that gives the format", "Format: **Term** | Definition\n\n**cat** | it purrs\n\n**dog** | it barks\n\n**owl** | it hoots", clued},
	{"a word class starts each back", "cat\nn.猫\ndog\nn.狗；犬\nrun\nv.跑\nred\na.红的", "cat=n.猫|dog=n.狗；犬|run=v.跑|red=a.红的"},
	{"a tab after a word in bold", "**cat:** it purrs\n**dog:**\tit barks\n**owl:** it hoots", clued},
	{"settings with capitals", "---\nTitle: Pets\nSlug: pets\nStatus: draft\nAuthor: me\n---\ncat: it purrs\ndog: it barks\nowl: it hoots", clued},
	{"a run of numbered words among pairs", "## Pets\n- **neko**: cat\n- **inu**: dog\n- **tori**: bird\n- **uma**: horse\n- **ushi**: cow\n- **saru**: monkey\n\n## Numbers\n1. Ichi\n2. Ni\n3. San\n4. Yon / Shi\n5. Go", "neko=cat|inu=dog|tori=bird|uma=horse|ushi=cow|saru=monkey|Ichi|Ni|San|Yon / Shi|Go"},
	{"word classes after the meanings", "cat 猫 n.\nfly 飞 v. 苍蝇 n.\nred 红的 adj.", "cat=猫 n.|fly=飞 v. 苍蝇 n.|red=红的 adj."},
	{"an example for a word without its meaning", "Word\tExample\nkatt (cat)\tKatten sover\nhund (dog)\tEn stor hund\nugle\tEn klok ugle", "katt=cat|hund=dog|ugle=En klok ugle"},
	{"articles go with the nouns to their right", "English\tArtikel\tDeutsch\nschool\tdie\tSchule\nteacher\tder\tLehrer", "school=die Schule|teacher=der Lehrer"},
	{"a pair that a mail has wrapped", "el pan (bread), la piña (pineapple), el jamón (ham), las\nuvas (grapes), la sal (salt), el té (tea)", "el pan=bread|la piña=pineapple|el jamón=ham|las uvas=grapes|la sal=salt|el té=tea"},
	{"Norwegian comes first", "Noruego,Español\nå være,ser\nå ha,tener", "å være=ser|å ha=tener"},
	{"weeks with their rules, and homophones", "Spring spellings\n\nWeek 1 – words ending in -sure\nmeasure\ntreasure\npleasure\n\nWeek 2 – homophones\nhere/hear\nknot/not\nmeat", "measure|treasure|pleasure|here|hear|knot|not|meat"},
	{"a column of French articles", "Article\tNoun\tEnglish\nl'\teau\twater\nles\tfrites\tchips\nle\tpain\tbread", "l'eau=water|les frites=chips|le pain=bread"},
	{"a column of feminine forms", "Masculine\tFeminine\tEnglish\nvert\tverte\tgreen\nblanc\tblanche\twhite\nrouge\trouge\tred", "vert / verte=green|blanc / blanche=white|rouge=red"},
	{"a sentence of words that a mail has wrapped", "Here are the spellings for this week:\n\nknight, gnome, wrist, thumb, castle,\nknuckle, scissors and honest.\n\nThanks,\nJo", "knight|gnome|wrist|thumb|castle|knuckle|scissors|honest"},
	{"a page of Quizlet", "Terms in this set (4)\nlundi\nMonday\nmardi\nTuesday\naujourd'hui\ntoday\nle week-end\nthe weekend", "lundi=Monday|mardi=Tuesday|aujourd'hui=today|le week-end=the weekend"},
	{"names above pairs side by side", "La familia\t\tLos colores\t\nmi madre\tmy mum\trojo\tred\nmi padre\tmy dad\tazul\tblue\nmi hermano\tmy brother\tverde\tgreen\nmi abuela\tmy grandma\tamarillo\tyellow\nmi tío\tmy uncle\tmarrón\tbrown", "mi madre=my mum|mi padre=my dad|mi hermano=my brother|mi abuela=my grandma|mi tío=my uncle|rojo=red|azul=blue|verde=green|amarillo=yellow|marrón=brown"},
	{"a count first", "3\ncat\ndog\nowl", bare},
	{"counts and dividers", "Animals\n=======\ncat\ndog\nowl\n-----\nTotal: 3 words\nPage 1 of 1", bare},
	{"a title and a gap", "My animals\n\ncat\ndog\nowl", bare},
	{"a title above numbers", "Animals\n1) cat\n2) dog\n3)owl", bare},
	{"headings", "# mine\nPets:\n- cat\n- dog\n\nWeek 2\n* owl", bare},
	{"double spacing", "Cat\n\nDog\n\nOwl\n", "Cat|Dog|Owl"},
	{"languages as words", "English\nFrench\nGerman", "English|French|German"},
	{"hyphens", "mother-in-law\nx-ray\n3.5 inch disk\n7 dwarfs", "mother-in-law|x-ray|3.5 inch disk|7 dwarfs"},
	{"phrases with commas", "Easy come, easy go\nTime flies\nNo pain, no gain", "Easy come, easy go|Time flies|No pain, no gain"},
	{"phrases with colons", "Up\nStar Wars: A New Hope\nJaws", "Up|Star Wars: A New Hope|Jaws"},
	{"colons", "cat: it purrs\ndog: it barks\nowl: it hoots\nTotal: 3", clued},
	{"mixed signs", "cat - it purrs\ndog: it barks\nowl = it hoots", clued},
	{"commas in clues", "cat - small, furry\ndog - big, loud", "cat=small, furry|dog=big, loud"},
	{"dashes in clues", "cat,small - furry\ndog,big - loud", "cat=small - furry|dog=big - loud"},
	{"a missing clue", "cat - it purrs\ndog -\nowl - it hoots", "cat=it purrs|dog|owl=it hoots"},
	{"tabs that line the clues up", "cat\t\tit purrs\ndog \t\t\tit barks\t\nowl\tit hoots", clued},
	{"a table of contents", "* [Pets](#pets)\n* [Wild birds](#wild-birds)\n\n## Pets\n* cat\n* dog\n* [owl](https://example.com/#owl)", bare},
	{
		"forms before a dash", "amo, amare, amavi, amatus - to love, like\nvia, viae, f - road, way\nsum, esse, fui - to be, exist",
		"amo, amare, amavi, amatus=to love, like|via, viae, f=road, way|sum, esse, fui=to be, exist",
	},
	{"bullets without a space", "-Cat - it purrs\n-Dog - it barks\n-Owl - it hoots", "Cat=it purrs|Dog=it barks|Owl=it hoots"},
	{"endings", "-ness\n-less\n-ful", "-ness|-less|-ful"},
	{"indented notes", "cat - it purrs\n  see - kitten\ndog - it barks\n  see - puppy\nowl - it hoots\n  see - owlet", clued},
	{"Anki's separator in quotes", "#separator:\"Comma\"\ncat,it purrs\ndog,it barks\nowl,it hoots", clued},
	{"keys and values", "key,value\ncat,it purrs\ndog,it barks\nowl,it hoots", clued},
	{"languages named in Norwegian", "engelsk;norsk\ncat;it purrs\ndog;it barks\nowl;it hoots", clued},
	{"cards with bare colons", "cat:it purrs;dog:it barks;owl:it hoots", clued},
	{
		"records with numbered sets", `{"cat": {"meaning": "it purrs", "vocabSets": [1]}, "dog": {"meaning": "it barks", "vocabSets": [2]}}`,
		"cat=it purrs|dog=it barks",
	},
	{"Word's numbering", "1.\tcat - it purrs\n2.\tdog - it barks\n3.\towl - it hoots", clued},
	{"Markdown", "| Word | Clue |\n|---|---|\n| cat | it purrs |\n| dog | it barks |\n| owl | it hoots |", clued},
	{"duplicates", "cat\t\nCAT\tit purrs\ndog\tit barks\nDOG\tagain\nowl\tit hoots", clued},
	{"sep=", "sep=~\ncat~it purrs\ndog~it barks\nowl~it hoots", clued},
	{"IDs", "A1,cat,it purrs\nA2,dog,it barks\nA3,owl,it hoots", clued},
	{"a category", "pet,cat,it purrs\npet,dog,it barks\npet,owl,it hoots", clued},
	{"a category and a header", "Category;Hint;Word\na;it purrs;cat\nb;it barks;dog\nc;it hoots;owl", clued},
	{"frequencies", "cat,12\ndog,7\nowl,3", bare},
	{"an unknown header", "Animal,Noise\ncat,it purrs\ndog,it barks\nowl,it hoots", clued},
	{"a numbered header", "#,Word,Clue\n1,cat,it purrs\n2,dog,it barks\n3,owl,it hoots\nTotal,3,", clued},
	{"a repeated header", "word,clue\ncat,it purrs\nword,clue\ndog,it barks\nowl,it hoots", clued},
	{"header words as entries", "word,a unit of speech\nclue,a help", "word=a unit of speech|clue=a help"},
	{"clues first", "it purrs a lot,cat\nit barks a lot,dog", "cat=it purrs a lot|dog=it barks a lot"},
	{"a cell of two lines", "cat,\"it\npurrs\"\ndog,it barks\nowl,it hoots", clued},
	{"an open quote", "word,clue\nant,\"oops\ncat,it purrs\ndog,it barks\nowl,it hoots", clued},
	{"Quizlet's quotes", "cat\t\"Meow\" it says\ndog\t\"Woof", `cat="Meow" it says|dog="Woof`},
	{"Quizlet's commas", "cat,it purrs\ndog,big, loud\nowl,it hoots", "cat=it purrs|dog=big, loud|owl=it hoots"},
	{"Quizlet's semicolons", "cat,it purrs;dog,it barks;owl,it hoots;", clued},
	{"Quizlet's tabs and semicolons", "cat\tsmall; furry;dog\tit barks;owl\tit hoots", "cat=small; furry|dog=it barks|owl=it hoots"},
	{"old Anki", "<b>cat</b>\tit<br>purrs\ndog[sound:a.mp3]\tit&nbsp;barks\nowl\t<div>it</div><div>hoots</div>", clued},
	{"Anki with everything", "#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n" +
		"\"#q\";Basic;Pets;cat;\"<img src=\"\"a.png\"\">it purrs\";\nb;Basic;Pets;{{c1::dog::pet}};it barks;x\nc;Cloze;Wild;owl;it hoots;", clued},
	{"an equals sign", "la cocina=kitchen\ndormir=to sleep\nel techo=ceiling", "la cocina=kitchen|dormir=to sleep|el techo=ceiling"},
	{"a slash", "chat/Katze\nchien/Hund\nhibou/Eule", "chat=Katze|chien=Hund|hibou=Eule"},
	{"alternatives", "beau/belle\nami/e\nacteur/actrice", "beau/belle|ami/e|acteur/actrice"},
	{"a sign of its own", "cat ~~ it purrs\ndog ~~ it barks\nowl ~~ it hoots", clued},
	{"meanings in brackets", "- cat (it purrs)\n- dog (it barks)\n- owl (it hoots)", clued},
	{"grammar in brackets", "jardin (m)\nrue (f)\ndevoirs (m pl)", "jardin (m)|rue (f)|devoirs (m pl)"},
	{"a sign within brackets", "cat (n - pet) - it purrs\ndog - it barks", "cat (n - pet)=it purrs|dog=it barks"},
	{"bold", "**cat** it purrs\n**dog**: it barks\n**owl:** it *hoots*", clued},
	{"two scripts", "cat кот\nbig dog большой пёс\nowl сова", "cat=кот|big dog=большой пёс|owl=сова"},
	{"aligned", "cat    it purrs\ndog    it barks\nowl    it hoots", clued},
	{"bare numbers", "1 cat\n2 dog\n3 owl", bare},
	{"counts after spaces", "cat 120\ndog 70\nowl 3", bare},
	{"cards", "cat\nit purrs\n\ndog\nit barks\n\nowl\nit hoots", clued},
	{"headings as words", "# Pets\n## cat\nit purrs\n## dog\nit barks\n## owl\nit hoots", clued},
	{"comma lines under headings", "Set A\ncat, dog, hot dog, owl\n\nSet B\nant, bee, fly", "cat|dog|hot dog|owl|ant|bee|fly"},
	{"labelled weeks", "Week 1: cat, dog, owl, hen\nWeek 2: ant, bee, fly, bat", bare + "|hen|ant|bee|fly|bat"},
	{"the forms of verbs", "go, went, gone\nsee, saw, seen\ndo, did, done\nbe, was, been", "go=went|see=saw|do=did|be=was"},
	{"instructions", "## Week 1\n\nWords with a and o\n\n1. cat\n2. dog\n\n## Week 2\n\nTricky\n\n1. owl\n2. ant", bare + "|ant"},
	{"an instruction between pairs", "lit = bed\npain = bread\nPlease learn them for Friday.\nlait = milk\neau = water", "lit=bed|pain=bread|lait=milk|eau=water"},
	{"an instruction between columns", "cat\tit purrs\nNow write each of the words twice.\ndog\tit barks\nowl\tit hoots", clued},
	{"a definition that speaks of words", "noun\tIt names a thing or a person.\nSuch words have plurals.\nverb\tIt tells what is done.\nadverb\tIt tells how it is done.",
		"noun=It names a thing or a person. Such words have plurals.|verb=It tells what is done.|adverb=It tells how it is done."},
	{"terms of grammar", "noun - a naming word\nverb - a doing word\nadjective - a describing word", "noun=a naming word|verb=a doing word|adjective=a describing word"},
	{"labels of grammar first", "noun\tcat\tit purrs\nnoun\tdog\tit barks\nnoun\towl\tit hoots", clued},
	{"short labels of grammar first", "n.\tcat\tit purrs\nv.\trun\tgo fast\nadj.\tbig\tnot small", "cat=it purrs|run=go fast|big=not small"},
	{"capitals over blocks", "Pets\ncat\ndog\nhen\n\nWild\nowl\nfox\nbat", "cat|dog|hen|owl|fox|bat"},
	{"a long title among short ones", "The Lord of the Rings\nJaws\nUp\nAlien\nCars", "The Lord of the Rings|Jaws|Up|Alien|Cars"},
	{"a definition of two lines", "cat\tit\npurrs all day long\ndog\tit barks\nowl\tit hoots", "cat=it purrs all day long|dog=it barks|owl=it hoots"},
	{"stray quotes", "cat\t\"To be\ndog\tit barks\nowl\t12\"", `cat="To be|dog=it barks|owl=12"`},
	{"a quoted cell alone", "cat\n\"ice\ncream\"\nowl", "cat|ice cream|owl"},
	{"two tables", "| Word | Clue |\n|-|-|\n| cat | it purrs |\n| dog | it barks |\n\nMore\n\n| Clue | Word |\n|-|-|\n| it hoots | owl |", clued},
	{"language codes", "NL,EN\nkat,cat\nhond,dog", "kat=cat|hond=dog"},
	{"languages in a third", "ungarisch;Türkisch\nmacska;kedi\nkutya;köpek", "macska=kedi|kutya=köpek"},
	{"names with underscores", "french_word,french_sent,eng_word\nchat,Le chat dort,cat\nchien,Le chien dort,dog", "chat=cat|chien=dog"},
	{"a heading with a topic", "Semaine 1 : La maison\nlit = bed\n\nWeek 2: Food\npain = bread\nlait = milk", "lit=bed|pain=bread|lait=milk"},
	{"a title with a dash", "Vocabulaire – Mme Dupont\nlit = bed\npain = bread\nlait = milk", "lit=bed|pain=bread|lait=milk"},
	{"plurals before dashes", "der Teller, - - plate\ndas Haus, -er - house\ndie Frau, -en - woman", "der Teller, -=plate|das Haus, -er=house|die Frau, -en=woman"},
	{"numbers as clues", "un = 1\ndeux = 2\ntrois = 3", "un=1|deux=2|trois=3"},
	{"a column of articles", "Artikel;Deutsch;Englisch\nder;Hund;dog\n;laufen;to run", "der Hund=dog|laufen=to run"},
	{"homophones under a heading of one word", "Homophones\nhere / hear\nsee / sea\nbare / bear", "here|hear|see|sea|bare|bear"},
	{"two words to spell on a line", "Word list for years 3 and 4\naddress\nbusy/business\ncalendar\nwoman/women", "address|busy|business|calendar|woman|women"},
	{"two forms in a French spelling list", "Mots de la dictée\nchemin\nbeau/belle\nmaison", "chemin|beau/belle|maison"},
	{"groups side by side", "Red group\tBlue group\tGreen group\ncat\train\tstation\nhat\tsnail\tmotion\nmat\twait\tsection", "cat|hat|mat|rain|snail|wait|station|motion|section"},
	{"a column of numbered classes", "rex\tnoun 3\tking\namo\tverb 1\tlove\nbellum\tnoun 2\twar", "rex=king|amo=love|bellum=war"},
	{"a link below a list", "• cat – it purrs\n• dog – it barks\n• owl – it hoots\nRead more »", clued},
	{"footnotes", "cat – it purrs.[1]\ndog – it barks,[2][3] often\nitem – such as list[1]", "cat=it purrs.|dog=it barks, often|item=such as list[1]"},
	{"labelled cards with no gaps", "Word: cat\nMeaning: it purrs\nExample: My cat naps.\nWord: dog\nMeaning: it barks\nExample: My dog runs.\nWord: owl\nMeaning: it hoots\nExample: An owl flew.", clued},
	{"words above labels, with no gaps", "cat\nMeaning: it purrs\nExample: My cat naps.\ndog\nMeaning: it barks\nExample: My dog runs.\nowl\nMeaning: it hoots\nExample: An owl flew.", clued},
	{"topics before their words", "Toys: ball, doll, kite, robot\nPets: cat, dog, fish, rabbit", "ball|doll|kite|robot|cat|dog|fish|rabbit"},
	{"questions as long as their answers", "Which pet purrs most?,a very big cat\nWhich pet barks most?,a very big dog", "a very big cat=Which pet purrs most?|a very big dog=Which pet barks most?"},
	{"a title of two words above pairs with one space", "French Vocabulary\nle chat the cat\nle chien the dog\nla vache the cow\nnager to swim", "le chat=the cat|le chien=the dog|la vache=the cow|nager=to swim"},
	{"plurals after semicolons, in CSV", "il ponte; i ponti,le pont; les ponts\ngli occhiali,les lunettes\nla via; le vie,la rue; les rues\nil muro; i muri,le mur; les murs",
		"il ponte; i ponti=le pont; les ponts|gli occhiali=les lunettes|la via; le vie=la rue; les rues|il muro; i muri=le mur; les murs"},
	{"a table with bars, lined up by tabs", "hund\t\t|\tdog\nkatt\t\t|\tcat\nugle\t\t|\towl", "hund=dog|katt=cat|ugle=owl"},
	{"NO for Norwegian", "NO,EN\nhund,dog\nkatt,cat\nugle,owl\nmaur,ant", "hund=dog|katt=cat|ugle=owl|maur=ant"},
	{"a language's name as a tag", "Hola, Hello, spanish, greeting\nel coche, car, spanish, travel\nel tren, train, spanish, travel", "Hola=Hello|el coche=car|el tren=train"},
	{"lined-up clues that have commas", "cat        cath, y gath, cathod\ndog        ci, y ci, cŵn\nbook       llyfr, y llyfr, llyfrau", "cat=cath, y gath, cathod|dog=ci, y ci, cŵn|book=llyfr, y llyfr, llyfrau"},
	{
		"a dictionary's forms and genders", "rex, regis, m king\nvia, ae, f. road, way\nfero, ferre, tuli, latum to carry\nsaepe often\nporto, portare, portavi port or carry\nbonus, -a, -um good",
		"rex, regis, m=king|via, ae, f.=road, way|fero, ferre, tuli, latum=to carry|saepe=often|porto, portare, portavi=port or carry|bonus, -a, -um=good",
	},
	{
		"meanings in quotes after the forms", "rex, regis, m., 'king'\nlatus, lata, latum, 'wide, broad'\nnox, noctis, f., 'night'\namo, amare - to love",
		"rex, regis, m.=king|latus, lata, latum=wide, broad|nox, noctis, f.=night|amo, amare=to love",
	},
	{
		"plurals between single spaces", "das Haus Häuser house\ndie Tür Türen door\nder Baum Bäume tree\ndas Kind Kinder child",
		"das Haus, Häuser=house|die Tür, Türen=door|der Baum, Bäume=tree|das Kind, Kinder=child",
	},
	{"sounds between single spaces", "Tisch tɪʃ table\nBuch buːx book\nSchuh ʃuː shoe", "Tisch /tɪʃ/=table|Buch /buːx/=book|Schuh /ʃuː/=shoe"},
	{"words that start alike are no forms", "rain, rail, raid, snail\nplay, plan, plot, tray\nship, shop, shed, fish", "rain|rail|raid|snail|play|plan|plot|tray|ship|shop|shed|fish"},
	{
		"the script of a spelling test", "Spelling 1: The word is cat. My cat purrs. The word is cat.\nSpelling 2: The word is dog. Is it a dog? It barks. The word is dog.",
		"cat=My cat purrs.|dog=Is it a dog? It barks.",
	},
	{"a word, and then its sentence", "1. Cat. My cat purrs.\n2. Dog. The dog barks.\n3. Owl. An owl hoots.", "Cat=My cat purrs.|Dog=The dog barks.|Owl=An owl hoots."},
	{"a row of words above their meanings", "chien\tcheval\toiseau\tsouris\tlapin\ndog\thorse\tbird\tmouse\trabbit", "chien=dog|cheval=horse|oiseau=bird|souris=mouse|lapin=rabbit"},
	{"rows that start with their languages", "Spanish,perro,gato,caballo,conejo\nEnglish,dog,cat,horse,rabbit", "perro=dog|gato=cat|caballo=horse|conejo=rabbit"},
	{"two rows of one language", "cat\tdog\towl\then\tant\nbee\tfly\tpig\tcow\trat", "cat|bee|dog|fly|owl|pig|hen|cow|ant|rat"},
	{"a chat", "[8/1/27, 17:42:11] Mum: Who has the spellings?\n[8/1/27, 17:45:02] Dad: cat, dog, owl, hen, ant\n[8/1/27, 17:46:30] Mum: Thanks!! x", "cat|dog|owl|hen|ant"},
	{"a chat's message of several lines", "08/01/2027, 5:45 pm - Dad: cat\ndog\nowl", bare},
	{"topics with their articles", "La ropa: falda, abrigo, zapatos, gorra\nLos colores: rojo, azul, verde, gris", "falda|abrigo|zapatos|gorra|rojo|azul|verde|gris"},
	{"letters that a spreadsheet has garbled", "BÃ¤ckerei,bakery\ndÃ©jÃ\u00a0,already\nIRMÃ,sister\nÑandú,itâ€™s a bird", "Bäckerei=bakery|déjà=already|IRMÃ=sister|Ñandú=it’s a bird"},
	{"a reading for the few words that need one", "Word,Kana,Meaning\nパン,,bread\nバス,,bus\n猫,ねこ,cat\nペン,,pen", "パン=bread|バス=bus|ねこ=cat (猫)|ペン=pen"},
	{"a reading as furigana", "季節\tきせつ\tseason\n野宿\t野[の]宿[じゅく]\tcamping\n鋼鉄\tこうてつ\tsteel\n加護\tかご\tcare", "きせつ=season (季節)|のじゅく=camping (野宿)|こうてつ=steel (鋼鉄)|かご=care (加護)"},
	{"a column that repeats the noun", "der Tisch\tTisch\ttable\ndie Tür\tTür\tdoor\ndas Dach\tDach\troof", "der Tisch=table|die Tür=door|das Dach=roof"},
	{"commas of two widths", "球，qiú，ball\n队，duì，team\n裙子, qúnzi, skirt\n一起，yīqǐ，together", "qiú=ball (球)|duì=team (队)|qúnzi=skirt (裙子)|yīqǐ=together (一起)"},
	{
		"a word class after a dash", "Agile – adjective\n  Quick to move.\nHermit – noun\n  One who lives alone.\nAmble – verb\n  To walk slowly.",
		"Agile – adjective=Quick to move.|Hermit – noun=One who lives alone.|Amble – verb=To walk slowly.",
	},
	{"a rule above its examples", "Plurals - change the y to i\nbaby - babies\nlady - ladies\ncity - cities\nstory - stories", "babies=baby|ladies=lady|cities=city|stories=story"},
	{
		"a glossary from a narrow PDF, with no signs",
		"Glossary\ncell wall The stiff layer around a plant cell that\nholds it up.\ncytoplasm Jelly in which all of the chemical reac-\ntions happen.\n" +
			"nucleus Controls the cell, and holds the long, tightly-\nwound genes.\nvacuole A space for sap.",
		"cell wall=The stiff layer around a plant cell that holds it up.|cytoplasm=Jelly in which all of the chemical reactions happen.|" +
			"nucleus=Controls the cell, and holds the long, tightly-wound genes.|vacuole=A space for sap.",
	},
	{"a worksheet's footer", "cat\ndog\nowl\nvisit example.com", bare},
	{"a dash among lined-up scripts", "パン\u3000bread\nバス\u3000bus\nペン\u3000pen\nいぬ\u3000dog\nねこ - cat\nうし\u3000cow", "パン=bread|バス=bus|ペン=pen|いぬ=dog|ねこ=cat|うし=cow"},
	{
		"a script with a line for each sentence", "Test 4\n\nSpelling 1: The word is cat.\nMy cat purrs.\nThe word is cat.\n\nSpelling 2: The word is dog.\nThe dog barks.\nThe word is dog.",
		"cat=My cat purrs.|dog=The dog barks.",
	},
	{
		"a timeline with months and spans", "1945 – Yalta\n1948-49 – Berlin Blockade\nAug 1961 – Berlin Wall\n9 November 1989: the Wall falls",
		"Yalta=1945|Berlin Blockade=1948-49|Berlin Wall=Aug 1961|the Wall falls=9 November 1989",
	},
	{
		"a year that ends a wrapped sentence", "Weimar Germany 1918–29: key terms\nArmistice: Agreement to stop fighting, signed on 11 November\n1918.\nKaiser: The emperor.\nReichstag: The parliament.",
		"Armistice=Agreement to stop fighting, signed on 11 November 1918.|Kaiser=The emperor.|Reichstag=The parliament.",
	},
	{"mottoes in quotes", "\"Carpe diem\" (seize the day)\n“Cave canem” (mind the dog)\n\"Tempus fugit\" (time flies)", "Carpe diem=seize the day|Cave canem=mind the dog|Tempus fugit=time flies"},
	{"a title with the dash of its entries", "Rocks – Key Vocabulary\n• Lava – molten rock\n• Fossil – an old trace\n• Clay – a soft soil", "Lava=molten rock|Fossil=an old trace|Clay=a soft soil"},
	{"columns for the pupil to fill", "Look\tSay\tCover\tWrite\ncat\t\t\t\ndog\t\t\t\nMrs\t\t\t", "cat|dog|Mrs"},
	{"groups above their words", "Red group\ncat  hat  mat  sat\n\nBlue group\nship  shop  fish  wish\n\nGreen group\nshadow  shelter  finish  shovel", "cat|hat|mat|sat|ship|shop|fish|wish|shadow|shelter|finish|shovel"},
	{
		"phrases at the end of a list of words", "rex\tking\nvia\troad\nnox\tnight\npax\tpeace\nlux\tlight\ndux\tleader\nlex\tlaw\nvox\tvoice\nars\tart\nurbs\tcity\n\n" +
			"carpe diem — seize the day\ntempus fugit — time flies\net cetera — and the rest\nmea culpa — my fault\nbona fide — in good faith\nad hoc — for this\nper se — in itself\nde facto — in fact",
		"rex=king|via=road|nox=night|pax=peace|lux=light|dux=leader|lex=law|vox=voice|ars=art|urbs=city|carpe diem=seize the day|tempus fugit=time flies|" +
			"et cetera=and the rest|mea culpa=my fault|bona fide=in good faith|ad hoc=for this|per se=in itself|de facto=in fact",
	},
	{"headings in capitals", "RIVERS\nSource\nMouth\nDelta\nBank\n\nCOASTS\nBay\nCliff\nStack\nSpit", "Source|Mouth|Delta|Bank|Bay|Cliff|Stack|Spit"},
	{"dots are no full stops", "Unit 4\n\nqué ..... what\nquién ..... who\npor qué ..... why", "qué=what|quién=who|por qué=why"},
	{"an object for each pair", `[{"cat": "it purrs"}, {"dog": "it barks"}, {"owl": "it hoots"}]`, clued},
	{"an array with an empty place", `[["猫", "ねこ", "cat"], ["", "パン", "bread"], ["犬", "いぬ", "dog"], ["山", "やま", "hill"]]`, "ねこ=cat (猫)|パン=bread|いぬ=dog (犬)|やま=hill (山)"},
	{
		"families of words to spell", "famous, various, nervous, jealous, enormous, serious, obvious, curious\nhumour, humorous\noutrage, outrageous\nautograph, automatic, autopilot",
		"famous|various|nervous|jealous|enormous|serious|obvious|curious|humour|humorous|outrage|outrageous|autograph|automatic|autopilot",
	},
	{"a slide's task", "Lesson 3: Teeth\nKeywords: molar, incisor, canine, enamel, gum\nDo now: label the diagram", "molar|incisor|canine|enamel|gum"},
	{"spaces for a tab", "el gato\tcat\nel perro\tdog\n¿Qué tal?   How are you?\nla casa\thouse\nel sol\tsun", "el gato=cat|el perro=dog|¿Qué tal?=How are you?|la casa=house|el sol=sun"},
	{
		"a semicolon for a colon", "Atom: the least of an element\nIon: a charged atom\nProduct; what is made\nShell: where electrons are\nAlloy: a mix of metals",
		"Atom=the least of an element|Ion=a charged atom|Product=what is made|Shell=where electrons are|Alloy=a mix of metals",
	},
	{"names in a numbered list", "1. Egypt\n2. pharaoh\n3. pyramid\n4. River Nile\n5. tomb\n6. mummy\n7. scribe\n8. desert\n9. BC", "Egypt|pharaoh|pyramid|River Nile|tomb|mummy|scribe|desert|BC"},
	{
		"a name after another dash", "дом — house\nпарк — park\nмост — bridge\nмузей — museum\nМосква – Moscow\nулица — street\nрека — river",
		"дом=house|парк=park|мост=bridge|музей=museum|Москва=Moscow|улица=street|река=river",
	},
	{
		"the first row of a merged cell", "Topic,Word,Class,Definition\nWork,apply (for),v,to ask formally for a job\n,wage,n,pay\n,shift,n,hours\n,boss,n,chief\n,hire,v,employ",
		"apply (for)=to ask formally for a job|wage=pay|shift=hours|boss=chief|hire=employ",
	},
	{"a title in two scripts", "日本語 vocab notebook\n\nパン\u3000bread\nバス\u3000bus\nペン\u3000pen\nねこ\u3000cat", "パン=bread|バス=bus|ペン=pen|ねこ=cat"},
	{"long arrows", "cat  -------> it purrs\ndog ===> it barks\nowl <--> it hoots", clued},
	{"an export's entries that look like a letter's", "\ufeffWord,Clue\r\n\"Many thanks,\",\r\nName,____\r\n", "Many thanks,|Name=____"},
	{"a first clue like the header's", "Word,Clue\nhint,Clue\ncat,it purrs", "hint=Clue|cat=it purrs"},
	{"aliases in YAML", "- {word: cat, clue: &pet a pet}\n- word: dog\n  clue: *pet\n- word: owl\n  clue: &list [a, bird]\n- word: hen\n  clue: *list", "cat=a pet|dog=a pet|owl=a, bird|hen"},
	{"ligatures from a PDF", "ﬂint - a ﬁne stone\ncliﬀ - a rock face", "flint=a fine stone|cliff=a rock face"},
	{"countries and capitals", "Country,Capital\nPeru,Lima\nItaly,Rome", "Peru=Lima|Italy=Rome"},
	{"a timeline", "1066 – Battle of Hastings\n1215 – Magna Carta\n1348 – Black Death", "Battle of Hastings=1066|Magna Carta=1215|Black Death=1348"},
	{"numbers that count on from a thousand", "1001 - cat\n1002 - dog\n1003 - owl", bare},
	{"answers after gapped sentences", "1) A ____ purrs. (cat)\n2) It is the ____ that barks. (dog)\n3) At night we hear an ____. (owl)",
		"cat=A ____ purrs.|dog=It is the ____ that barks.|owl=At night we hear an ____."},
	{"sentences and their translations", "¿Dónde está la estación? Where is the station?\nNo lo sé. I do not know.\n¡Despacio, por favor! Slowly, please!\nTengo mucha hambre. I am very hungry.",
		"¿Dónde está la estación?=Where is the station?|No lo sé.=I do not know.|¡Despacio, por favor!=Slowly, please!|Tengo mucha hambre.=I am very hungry."},
	{"articles after their nouns", "Deutsch;Artikel;Englisch\nHund;der;dog\nKatze;die;cat", "Hund (der)=dog|Katze (die)=cat"},
	{"articles with no header", "der;Weg;path\ndie;Brücke;bridge\n-;gehen;to walk\nder;Berg;mountain\ndie;Wiese;meadow\nder;Wald;forest\ndie;Küste;coast",
		"der Weg=path|die Brücke=bridge|gehen=to walk|der Berg=mountain|die Wiese=meadow|der Wald=forest|die Küste=coast"},
	{"nouns that have an article already", "Article,Italian,English\nun,il ponte,bridge\nuna,la strada,road", "il ponte (un)=bridge|la strada (una)=road"},
	{"records in YAML", "# Pets\nwords:\n  - word: cat\n    clue: it purrs\n  - word: dog\n    clue: 'it barks'\n  - word: owl\n    clue: >\n      it\n      hoots\n", clued},
	{"records under their words in YAML", "cat:\n  meaning: it purrs\ndog:\n  meaning: it barks\nowl:\n  meaning: it hoots", clued},
	{"notes that happen to be YAML", "- cat: it purrs\n  example: my cat is here\n- dog: it barks\n  example: my dog is here\n- owl: it hoots\n  example: my owl is here", clued},
	{"records with other names for their fields", `{"nouns": [{"word": "Weg", "english": "path"}], "phrases": [{"german": "bis bald", "english": "see you"}]}`, "Weg=path|bis bald=see you"},
	{"a header among Anki's notes", "#separator:tab\nSpanish\tEnglish\tTag\nel gato\tcat\tpets\nel perro\tdog\tpets", "el gato=cat|el perro=dog"},
	{"weeks with a dash before their words", "Week 1-cat, dog, owl\n\nWeek 2 - ant, bee, fly", bare + "|ant|bee|fly"},
	{"weeks with a topic above their words", "Week 1: Pets and birds\ncat, dog, owl, hen\nWeek 2: Small things\nant, bee, fly, bug", bare + "|hen|ant|bee|fly|bug"},
	{"styles and tags in Markdown", "<link rel=\"icon\" href=\"/a/b/c/d.png\">\n<style>\np {\n  color: red;\n}\n</style>\n\ncat: it purrs\ndog: it barks\nowl: it hoots", clued},
	{"examples with the sign of the entries", "cat: it purrs\neg: mine is grey\ndog: it barks\neg: mine is brown\nowl: it hoots", clued},
	{"words above numbered meanings", "bark\n1. a dog's cry\n2. a tree's skin\n\nowl\n1. a bird, of the night\n\nbat\n1. a club\n2. it flies\n\nant\n1. an insect\n\nhen\n1. it lays",
		"bark=a dog's cry; a tree's skin|owl=a bird, of the night|bat=a club; it flies|ant=an insect|hen=it lays"},
	{"headings that are entries", "### cat: it purrs\n- Example: I feed it.\n### dog: it barks\n- Example: I walk it.\n### owl: it hoots\n- Example: I hear it.\n" +
		"### ant: it digs\n- Example: I see it.\n### bee: it hums\n- Example: I fear it.", clued + "|ant=it digs|bee=it hums"},
	{"headings above words with brackets", "### Masculine (m)\n- Weg (path)\n- Berg (hill)\n- Wald (wood)\n### Feminine (f)\n- Tür (door)\n- Uhr (clock)\n- Kuh (cow)\n### Neuter (n)\n- Ei (egg)\n- Tor (gate)\n- Ohr (ear)",
		"Weg=path|Berg=hill|Wald=wood|Tür=door|Uhr=clock|Kuh=cow|Ei=egg|Tor=gate|Ohr=ear"},
	{"a definition that is wrapped, with gaps", "cat - it purrs\n\ndelta - the flat land at the mouth of a river, where it drops its mud and\n\nsplits into many streams\n\ndog - it barks\n\nowl - it hoots",
		"cat=it purrs|delta=the flat land at the mouth of a river, where it drops its mud and splits into many streams|dog=it barks|owl=it hoots"},
	{"a language as an entry", "cat\tKatze\ngerman\tdeutsch\ndog\tHund", "cat=Katze|german=deutsch|dog=Hund"},
	{"a pronunciation", "cat\t[kæt]\tn.\tit purrs\ndog\t[dɒɡ]\tn.\tit barks\nowl\t[aʊl]\tn.\tit hoots", clued},
	{"gapped sentences", "A ___ purrs|cat\nA ___ barks|dog", "cat=A ___ purrs|dog=A ___ barks"},
	{"sayings by kind", "Saying;No man is an island\nSaying;Fortune favours the bold\nSaying;Time flies\nSaying;Less is more", "No man is an island=Saying|Fortune favours the bold=Saying|Time flies=Saying|Less is more=Saying"},
	{"pinyin", "猫,māo,cat\n狗,gǒu,dog", "māo=cat (猫)|gǒu=dog (狗)"},
	{"pinyin after a space", "猫 māo cat\n你好 nǐ hǎo hello", "māo=cat (猫)|nǐ hǎo=hello (你好)"},
	{"kana", "猫,ねこ,cat\n,パン,bread\n山,やま,hill\nりんご,,apple", "ねこ=cat (猫)|パン=bread|やま=hill (山)|りんご=apple"},
	{"a reading in brackets", "猫（ねこ） - cat\n山 (やま) - hill", "ねこ=cat (猫)|やま=hill (山)"},
	{"errors", "Wort;Hinweis\ncat;#¡VALOR!\n#BEZUG!;x\n#Н/Д;y\ndog;Err:502\nowl;#NV", bare},
	{"nested clozes", "#html:true\n{{c1::The {{c2::cat::pet}}}} purrs.\t", "cat=The ___ purrs. (pet)|The cat=___ purrs."},
	{"Anki cards", "#html:true\n<b>cat</b>\tcat<hr id=answer>it purrs", "cat=it purrs"},
	{"Anki cloze cards", "#html:true\nA <span class=cloze>[...]</span> barks\tA <span class=cloze>dog</span> barks", "dog=A ___ barks"},
	{"furigana", "食[た]べる\tto eat\n町[ちょう] 村[そん]\ttowns", "たべる=to eat (食べる)|ちょうそん=towns (町村)"},
	{"an entry above the rule", "| cat | it purrs |\n|-|-|\n| dog | it barks |\n| owl | it hoots |", clued},
	{"underlined headings", "Pets\n====\ncat\ndog\n\nwild\n----\nowl", bare},
	{"numbered names", "Face1,Face2,Score\ncat,it purrs,1\ndog,it barks,1\nowl,it hoots,1", clued},
	{"a bar above the table", "Columns: a | b\n\n| Word | Clue |\n|-|-|\n| cat | it purrs |\n| dog | it barks |\n| owl | it hoots |", clued},
	{"semicolons in CSV", "man; men,homme; hommes\nfoot; feet,pied; pieds\nmilk,lait", "man; men=homme; hommes|foot; feet=pied; pieds|milk=lait"},
	{"typed semicolons", "cat; it purrs\ndog; it barks\nowl; it hoots", clued},
	{"the letters of an index", "C\ncat\ndog\nowl", bare},
	{"a few clues", "cat\ndog\nant\nbee\nowl - a bird that hoots", "cat|dog|ant|bee|owl=a bird that hoots"},
	{"a meaning in Chinese", "word,meaning,IPA,book\ncat,猫,kæt,One\ndog,狗,dɒɡ,Two", "cat=猫|dog=狗"},
	{"a numbered heading without a gap", "Session 1\ncat,it purrs\ndog,it barks\nSession 2\nowl,it hoots\nant,it digs", clued + "|ant=it digs"},
	{"a stray space in a table", "n,word,clue\nm,cat,it purrs\nm,dog, it barks\nf,owl,it hoots", clued},
	{"a title above headed cards", "# Pets\nRead them all before you start.\n### cat\nit purrs\n### dog\nit barks\n### owl\nit hoots", clued},
	{"JSON with nested meanings", `[{"term": "cat", "verb": "x", "meanings": [{"text in full": "it purrs"}]}, {"term": "dog", "meanings": [{"text in full": "it barks"}]}]`, "cat=it purrs|dog=it barks"},
	{"cards with labelled lines", "## cat\nMeaning: word for it\n## dog\nMeaning: it barks\n## owl\nMeaning: it hoots", "cat=word for it|dog=it barks|owl=it hoots"},
	{"a quiz with wrong answers", "cat\tкот\tдом\tлес\tмяч\ta cat\ndog\tпёс\tсыр\tнос\tрот\tdogs", "cat=кот|dog=пёс"},
	{"word classes in any language", "cat\tй\ndog\tй\nowl\tй\nant\tй", bare + "|ant"},
	{"examples under the entries", "cat - it purrs\nEg: My cat sleeps.\ndog - it barks\nowl - it hoots\nant - it digs", clued + "|ant=it digs"},
	{"labelled lines under the entries", "cat - it purrs\nUse: a\ndog - it barks\nUse: b\nowl - it hoots\nUse: c", clued},
	{"clues yet to be written", "cat:\ndog:\nowl:\nant: it digs\nbee: it hums\nfly: it flies", bare + "|ant=it digs|bee=it hums|fly=it flies"},
	{"a numbered task", "1) Write down what each of these means:\n- cat = it purrs\n- dog = it barks\n- owl = it hoots", clued},
	{"a few translations, and rules to write on", "1. cat\n2. dog  ___\n3. horse 马\n4. owl  ____\n5. ant", "cat|dog|horse=马|owl|ant"},
	{"two languages among other columns", "id,part,en,de\n1,Intro,cat,Katze\n2,Main,dog,Hund", "cat=Katze|dog=Hund"},
	{"the forms of verbs", "infinitive,past_simple,past_participle,x,translation\nbakken,bakte,gebakken,a,cuire\neten,at,gegeten,b,manger", "bakken=cuire|eten=manger"},
	{"a table in HTML", "# Pets\n<table>\n<tr><td>cat</td><td>it purrs</td></tr>\n<tr><td>dog</td><td>it barks</td></tr>\n<tr><td>owl</td><td>it hoots</td></tr>\n</table>", clued},
	{"an ID is no header", "th_9aa71fe0\tth\tcat\nth_7c0d7e57\tth\tdog\nth_cb47f4a5\tth\towl\nth_9e1c7434\tth\tant", bare + "|ant"},
	{"a table among lists", "## One\n- cat – it purrs\n- dog – it barks\n- owl: it hoots\n- bee – it hums\n\n## Two\n| Word | Clue |\n|---|---|\n| ant | it digs |", clued + "|bee=it hums|ant=it digs"},
	{"numbered items in two columns", "1. cat    3. owl\n2. dog    4. ant", bare + "|ant"},
	{"numbered items run together", "Test\n\n1. cat 2. dog\t3) sea lion, 4. ant", "cat|dog|sea lion|ant"},
	{"numbered pairs in two columns", "1. cat - it purrs 3. owl - it hoots\n2. dog - it barks 4. ant - it digs", clued + "|ant=it digs"},
	{"numbered meanings", "1. bank - 1. a shore 2. a lender\n2. bat - 1. a club\n3. pen - 1. a nib\n4. owl - 1. a bird", "bank=1. a shore 2. a lender|bat=1. a club|pen=1. a nib|owl=1. a bird"},
	{"German dates", "1. Silvester - am 31. Dezember\n2. Nikolaus - am 6. Dezember", "Silvester=am 31. Dezember|Nikolaus=am 6. Dezember"},
	{"a header that repeats", "Word,Clue,,Word,Clue\ncat,it purrs,,owl,it hoots\ndog,it barks", clued},
	{"units above their pairs", "Unit 1,,Unit 2\nWord,Clue,Word,Clue\ncat,it purrs,owl,it hoots\ndog,it barks,,", clued},
	{"two columns of numbers", "1,cat,3,owl\n2,dog,4,ant", bare + "|ant"},
	{"numbers and levels", "1,cat,2,it purrs\n2,dog,1,it barks\n3,owl,2,it hoots\n4,ant,3,it digs", clued + "|ant=it digs"},
	{"weeks above weeks", "Week 1\tWeek 2\ncat\towl\ndog\t\nWeek 3\tWeek 4\nant\tbee", bare + "|ant|bee"},
	{"a week in two languages", "Week 1,Semaine 1\ncat,chat\ndog,chien", "cat=chat|dog=chien"},
	{"a grid of words", "Tricky ones\n\nsaid\thave\tlike\ncome\twere\tthere\none\twhen\tout", "said|come|one|have|were|when|like|there|out"},
	{"a grid under names", "Red,Blue,Green\ncat,owl,bee\ndog,ant,fly", bare + "|ant|bee|fly"},
	{"two columns of spellings", "Spellings\n\ncat\t\tant\ndog\t\tbee\nowl\t\tfly", bare + "|ant|bee|fly"},
	{"opposites", "hot\tcold\nbig\tsmall\nwet\tdry", "hot=cold|big=small|wet=dry"},
	{"a grid from a PDF", "cat dog owl ant\nbee fly fox hen\npig cow rat bat", bare + "|ant|bee|fly|fox|hen|pig|cow|rat|bat"},
	{"a week on each row", "Week,Word 1,Word 2,Word 3\n1,cat,dog,owl\n2,ant,bee,fly", bare + "|ant|bee|fly"},
	{"a title that is like a header", "Unit 4 Vocabulary\n\ncat (n.) - it purrs\ndog (n.) - it barks\nowl (n.) - it hoots", "cat (n.)=it purrs|dog (n.)=it barks|owl (n.)=it hoots"},
	{"a worksheet's name and date", "Name: _____  Date: _____\n\n1. cat: it purrs\n2. dog: it barks\n3. owl: it hoots", clued},
	{"two rules to write on", "1. cat _____ _____\n2. dog _____ _____\n3. owl _____ _____\n© 2026 The school", bare},
	{"a letter", "Dear parents,\n\nThe words are:\n\ncat\ndog\nowl\nant\nbee\nfly\nfox\nhen\n\nKind regards,\nYour teacher", bare + "|ant|bee|fly|fox|hen"},
	{"a newsletter", "Spellings: cat, dog, owl, ant, bee\n\nBring a coat for the trip.", bare + "|ant|bee"},
	{"a list as a sentence", "Новые слова, 2 класс\n\nкот, дом, лес, мяч, сыр, нос, рот.", "кот|дом|лес|мяч|сыр|нос|рот"},
	{"numbered titles in any language", "Pakket 7\nGroep 5\n\nde trein\nhet plein\nklein\nde geit\nde reis\nhet ei", "de trein|het plein|klein|de geit|de reis|het ei"},
	{"a header that is a title", "Spelling Word\ncat\ndog\nowl", bare},
	{"leading dots", "cat ........ it purrs\ndog ..... it barks\nowl…………it hoots", clued},
	{"sentences with dotted gaps", "The ...... purrs.\nA big ...... barks.\nAn old ...... hoots.", "The ...... purrs.|A big ...... barks.|An old ...... hoots."},
	{"English after one space", "la gare the station\nla plage the beach\nnager to swim", "la gare=the station|la plage=the beach|nager=to swim"},
	{"a translator's export", "French,English,chat,cat\nFrench,English,chien,dog\nFrench,English,eau,water\nFrench,English,lait,milk", "chat=cat|chien=dog|eau=water|lait=milk"},
	{"a word with its sounds", "cloud [klaʊd] — облако\nrain [reɪn] — дождь", "cloud [klaʊd]=облако|rain [reɪn]=дождь"},
	{"labelled kinds of words", "Nouns: cat, dog, owl\nVerbs: run, hop", bare + "|run|hop"},
	{"sounds between slashes", "1. noisy (adj) /ˈnɔɪzi/: ồn ào\n2. suburb (n) /ˈsʌbɜːb/: ngoại ô", "noisy (adj) /ˈnɔɪzi/=ồn ào|suburb (n) /ˈsʌbɜːb/=ngoại ô"},
	{"a closing plea", "die Blume\nblühen\nder Regen\nwachsen\nwarm\n\nBitte bis Freitag üben!", "die Blume|blühen|der Regen|wachsen|warm"},
	{"wrapped clues in a numbered list", "1. cat: it\npurrs\n2. dog: it barks\n3. owl: it\nhoots\n4. ant: it digs", clued + "|ant=it digs"},
	{"cards with a label on each line", "Word: cat\nMeaning: it purrs\nWord: dog\nMeaning: it barks\nWord: owl\nMeaning: it hoots", clued},
	{
		"a meaning among a card's labels",
		"[cat]\n- Sentence: My cat naps.\n- Meaning: it purrs\n[dog]\n- Meaning: it barks\n- Sentence: Her dog runs.\n[owl]\n- Meaning: it hoots", clued,
	},
	{"headings as labels", "## cat\n### Meaning\nit purrs\n## dog\n### Meaning\nit barks\n## owl\n### Meaning\nit hoots", clued},
	{"words above their labels", "1. cat\nDef: it purrs\nUse: a\n2. dog\nDef: it barks\nUse: b\n3. owl\nDef: it hoots\nUse: c", clued},
	{"words that end in colons", "cat:\nit purrs\n\ndog:\nit barks\n\nowl:\nit hoots", clued},
	{"a title above lines by turns", "Animals\n\nchien\ndog\nhibou\nowl\noiseau\nbird", "chien=dog|hibou=owl|oiseau=bird"},
	{
		"short words above long clues", "Pets\ncat\nA pet that purrs and\nsleeps all day long.\ndog\nA pet that barks.\nowl\nA bird that hoots.",
		"cat=A pet that purrs and sleeps all day long.|dog=A pet that barks.|owl=A bird that hoots.",
	},
	{"definitions in HTML", "# Pets\n<dl>\n <dt>cat</dt>\n <dd>it purrs</dd>\n <dt>dog</dt>\n <dd>it barks</dd>\n <dt>owl</dt>\n <dd>it hoots</dd>\n</dl>", clued},
	{"entities and escapes", "caf&eacute; \\- coffee\nth&#233; \\- tea", "café=coffee|thé=tea"},
	{"lettered items", "a) cat = it purrs\nb) dog = it barks\nc) owl = it hoots", clued},
	{"numbers with points", "5.1 cat\n5.2 dog\n5.3 owl", bare},
	{"pictures as bullets, and ticks", "🐱 cat ✅\n🐶 dog*\n\uf0d8\towl", bare},
	{"a quoted mail", "> cat\n> dog\n> owl", bare},
	{"a sign without its space", "cat: it purrs\ndog:it barks\nowl: it hoots", clued},
	{"signs that tabs line up", "cat\t: it purrs\ndog : it barks\nowl\t\t: it hoots", clued},
	{"bonus words", "cat\ndog\nowl\nBonus words: ant, bee", bare + "|ant|bee"},
	{"headings without gaps", "Core Words\ncat\ndog\nowl\nExtra Words\nant\nbee", bare + "|ant|bee"},
	{"English without an article", "puella girl\nsenex old man\nnauta sailor\nsilva wood", "puella=girl|senex=old man|nauta=sailor|silva=wood"},
	{"a capital starts the clue", "Cat The pet that purrs.\nBarn owl The bird that hoots.", "Cat=The pet that purrs.|Barn owl=The bird that hoots."},
	{"sentences that define", "Hail is rain that has frozen.\nFog is cloud on the ground.", "Hail=rain that has frozen.|Fog=cloud on the ground."},
	{"sayings that don't", "Time is money\nLove is blind\nSilence is golden", "Time is money|Love is blind|Silence is golden"},
	{"tables with other columns", "| Word | Clue |\n|-|-|\n| cat | it purrs |\n| dog | it barks |\n\n| No | Term | Meaning |\n|-|-|-|\n| 1 | owl | it hoots |", clued},
	{"a meaning beats a gapped sentence", "cat\tMy ___ purrs.\tKatze\ndog\tMy ___ barks.\tHund", "cat=Katze|dog=Hund"},
	{"topics side by side", "Pets,,Bugs,\ncat,it purrs,ant,it digs\ndog,it barks,bee,it hums\nowl,it hoots,fly,it flies", clued + "|ant=it digs|bee=it hums|fly=it flies"},
	{"a phrase among words", "dog;Hund\ncat;Katze\nowl;Eule\nHow are you?;Wie geht es?\nant;Ameise", "dog=Hund|cat=Katze|owl=Eule|How are you?=Wie geht es?|ant=Ameise"},
	{"one entry in another script", "שלום\thello\ndog\tHund\ncat\tKatze\nowl\tEule\nant\tAmeise", "שלום=hello|dog=Hund|cat=Katze|owl=Eule|ant=Ameise"},
	{"a bar within words", "aus|gehen ~ go out\nlesen ~ read\nan|rufen ~ call\nessen ~ eat", "ausgehen=go out|lesen=read|anrufen=call|essen=eat"},
	{"a first entry in the words of a title", "Les devoirs (m pl) = homework\nla rue = street\nla mer = sea", "Les devoirs (m pl)=homework|la rue=street|la mer=sea"},
	{"rare words among common ones", "cat\naxolotl\nquokka\ndog\nowl\nnumbat\nbilby\nant", "cat|axolotl|quokka|dog|owl|numbat|bilby|ant"},
	{"English words with French articles", "le tennis\nle golf\nla dame\nle rugby", "le tennis|le golf|la dame|le rugby"},
	{"a word that could be a header", "answer\ncat\ndog\nowl", "answer|" + bare},
	{"tabs that line up three columns", "猫\tねこ\tcat\n山\t\tやま\t\thill\n川\t\tかわ\triver", "ねこ=cat (猫)|やま=hill (山)|かわ=river (川)"},
	{"a first row in the words of a header", "run,verb,en,rennen\nhop,verb,en,hüpfen\ndig,verb,en,graben", "run=rennen|hop=hüpfen|dig=graben"},
	{"a comment of several lines", "Pets\n<!--\nant - it digs\n-->\ncat - it purrs\ndog - it barks\nowl - it hoots", clued},
	{"nothing but headings", "# cat\n# dog\n# owl", bare},
	{"a lesson above two scripts", "Lesson 3 단어\ncat 고양이\ndog 강아지\nowl 올빼미", "cat=고양이|dog=강아지|owl=올빼미"},
	{"a form and extras around numbers", "Name ____ Date ____\n1. cat 2. dog 3. owl 4. ant\nChallenge: bee, fly", bare + "|ant|bee|fly"},
	{"only the first word has a clue", "owl - a bird that hoots\ncat\ndog", "owl=a bird that hoots|cat|dog"},
	{"JSON in a fence", "```json\n[\"cat\", \"dog\", \"owl\"]\n```\n", bare},
	{"JSON pairs below settings", `{"version": 1, "lists": [{"words": [["cat", "it purrs"], ["dog", "it barks"], ["owl", "it hoots"]]}]}`, clued},
	{"JSON with several hints", `[{"word": "cat", "hints": ["It purrs.", "It naps."]}, {"word": "dog", "hints": ["loud", "loyal"]}]`, "cat=It purrs. It naps.|dog=loud, loyal"},
	{"a table, then a line of words", "## Pets\n| Word | Clue |\n|-|-|\n| cat | it purrs |\n| dog | it barks |\n| owl | it hoots |\n## Bugs\nant, bee, fly, moth", clued + "|ant|bee|fly|moth"},
	{"brackets, then a table", "## Bugs\n- ant (it digs)\n- bee (it hums)\n- fly (it buzzes)\n- elk (it roams)\n## Pets\n| Word | Clue |\n|-|-|\n| cat | it purrs |\n| dog | it barks |\n| owl | it hoots |", "ant=it digs|bee=it hums|fly=it buzzes|elk=it roams|" + clued},
	{"a sentence with commas above a table", "# Quiz\nRead each. Try to say, spell, write, hide, check\n## Pets\n| Word | Clue |\n|-|-|\n| cat | it purrs |\n| dog | it barks |\n| owl | it hoots |", clued},
	{"a table of contents with counts", "| Part | Words |\n|-|-|\n| Week 1 | 3 |\n| Week 2 | 3 |\n\n## Week 1\ncat, dog, owl\n## Week 2\nant, bee, fly", bare + "|ant|bee|fly"},
	{"commas in groups", "cat, dog, owl | ant, bee, fly\nelk, emu, yak", bare + "|ant|bee|fly|elk|emu|yak"},
	{"an example below each pair", "cat - it purrs\nOur cat sleeps all day.\ndog - it barks\nThat dog wants a walk.\nowl - it hoots\nAn owl lives in the barn.", clued},
	{"a remark in a bullet below", "- cat: it purrs\n  - Most of them dislike a bath\n- dog: it barks\n- owl: it hoots", clued},
	{"meanings in bullets below", "- cat: it purrs\n- dog: it barks\n- bat\n  - a club\n  - it flies\n- owl: it hoots", "cat=it purrs|dog=it barks|bat=a club; it flies|owl=it hoots"},
	{"cards with more meanings and an example", "## cat\nIt purrs\nA pet\n## dog\nIt barks\nThat dog wants a walk.\n## owl\nIt hoots", "cat=It purrs; A pet|dog=It barks|owl=It hoots"},
	{"headings above pairs", "## Pets\ncat: it purrs\nA cat is in the tree.\n## Guards\ndog: it barks\n## Birds\nowl: it hoots", clued},
	{"questions and answers", "Q: Which pet purrs all day?\nA: cat\n\nQ: Which pet barks at the post?\nA: dog\n\nQ: Which bird hoots at night?\nA: owl", "cat=Which pet purrs all day?|dog=Which pet barks at the post?|owl=Which bird hoots at night?"},
	{"numbers before their words", "10 dix\n20 vingt\n30 trente\n100 cent", "dix=10|vingt=20|trente=30|cent=100"},
	{"numbers that count from one", "1 - eins\n2 - zwei\n3 - drei\n4 - vier", "eins=1|zwei=2|drei=3|vier=4"},
	{"a column of numbers after their words", "uno\t1\ndos\t2\ntres\t3", "uno=1|dos=2|tres=3"},
	{"a table under the heading Numbers", "## Numbers\n| No | Word |\n|-|-|\n| 0 | kore |\n| 1 | tahi |\n| 2 | rua |", "kore=0|tahi=1|rua=2"},
	{"numbers on only some lines", "ant - it digs\nbee - it hums\nfly - it buzzes\nelk - it roams\nemu - it runs\nyak - it climbs\nhen - it lays\n1 cat - it purrs\n2 dog - it barks\n3 owl - it hoots\n4 pig - it grunts\n5 cow - it moos\n6 ram - it butts", "ant=it digs|bee=it hums|fly=it buzzes|elk=it roams|emu=it runs|yak=it climbs|hen=it lays|" + clued + "|pig=it grunts|cow=it moos|ram=it butts"},
	{"answers that fold away", "- <details><summary>cat</summary>it purrs</details>\n- <details><summary>dog </summary> it barks<br>\n- owl - it hoots", clued},
	{"a link with a space", "- [cat](https://example.com/?q=a cat): it purrs\n- dog: it barks\n- owl: it hoots", clued},
	{"the name of an emoji", "- cat :cat_face: - it purrs\n- dog - it barks\n- owl - it hoots", clued},
	{"a break within a cell", "| Word | Clue |\n|-|-|\n| cat<br>puss | it purrs |\n| dog | it barks |", "cat; puss=it purrs|dog=it barks"},
	{"a program among the words", "cat\ndog\n```python\nfeed\n```\nowl", bare},
	{"forms before a semicolon", "sing,sang,sung;chanter\nswim,swam,swum;nager,flotter\nring,rang,rung;sonner", "sing,sang,sung=chanter|swim,swam,swum=nager,flotter|ring,rang,rung=sonner"},
	{"gaps that repeat the words", "cat,it purrs,a {{c1::cat}} naps\ndog,it barks,a {{c1::dog}} digs\nowl,it hoots,an {{c1::owl}} hunts", clued},
	{"JSON with comments", "// Pets\n{\"cat\": \"it purrs\", /* a, b */ \"dog\": \"it barks\",\n\"owl\": \"it // hoots\", // last\n}", "cat=it purrs|dog=it barks|owl=it // hoots"},
	{"a question after a heading", "## Pets\ncat;it purrs\ndog;it barks\nowl;it hoots\n\n## Talk\nWhat is your name?;Wie heißt du?\nWho is it?;Wer ist da?", clued + "|What is your name?=Wie heißt du?|Who is it?=Wer ist da?"},
	{"settings in TOML", "+++\ntitle = 'Pets'\ndraft = false\n+++\ncat = it purrs\ndog = it barks\nowl = it hoots", clued},
	{"settings after a blank line", "\n---\ntitle: Pets\ndate: today\n---\ncat: it purrs\ndog: it barks\nowl: it hoots", clued},
	{"an array on many lines", "['sea lion',\n'bald eagle',\n'wood ant',\n'barn owl']", "sea lion|bald eagle|wood ant|barn owl"},
	{"an HTML cell on each line", "# Pets\n<table>\n<col />\n<tr>\n<td>cat</td>\n<td>it purrs</td>\n</tr>\n<tr>\n<td>dog</td>\n<td>it barks</td>\n</tr>\n<tr>\n<td>owl</td>\n<td>it hoots</td>\n</tr>\n</table>", clued},
	{"meanings in brackets beside examples", "Wort,Satz\nHund (dog),Der Hund bellt\nKatze (cat),Die Katze schläft\nEule (owl),Die Eule jagt", "Hund=dog|Katze=cat|Eule=owl"},
	{"a clue in a column without a name", "Word,Meaning,\ncat,it purrs,a pet\ndog,,it barks\nowl,it hoots,", clued},
	{"a reading that starts the clue", "猫 - māo (cat)\n狗 - gǒu (dog)\n鱼 - yú (fish)", "māo=cat (猫)|gǒu=dog (狗)|yú=fish (鱼)"},
	{"verbs under their headings", "## Go\n- go on: continue\n- go off: explode\n## Put\n- put off: delay\n- put on: wear\n## Set\n- set off: leave\n- set up: found", "go on=continue|go off=explode|put off=delay|put on=wear|set off=leave|set up=found"},
	{"examples in bullets under a definition", "## Simile\nIt says what a thing is like\n- as quiet as a mouse\n## Pun\nA joke on two meanings\n## Rhyme\nWords that end alike", "Simile=It says what a thing is like|Pun=A joke on two meanings|Rhyme=Words that end alike"},
	{"a bullet that explains one word of many", "- cat\n  - it purrs all day long\n- dog\n- owl\n- ant\n- bee\n- fly\n- elk\n- emu", "cat=it purrs all day long|dog|owl|ant|bee|fly|elk|emu"},
	{"forms before the meaning", "sing - sang - sung - петь\nswim - swam - swum - плыть\nring - rang - rung - звонить", "sing=петь|swim=плыть|ring=звонить"},
	{"a column of levels", "cat,easy\ndog,easy\nowl,hard", bare},
	{"HTML in CSV", "cat <img src=\"cat.png\">;it <b>purrs</b>\ndog;it barks\nowl;it hoots", clued},
	{"a glossary of tags", "<hr>;a rule\n<em>;emphasis\n<ul>;a list", "<hr>=a rule|<em>=emphasis|<ul>=a list"},
	{"furigana in a plain list", "猫[ねこ]\n犬[いぬ]\n小[こ] 鳥[とり]", "ねこ=猫|いぬ=犬|ことり=小鳥"},
	{"a word whose translation is missing", "cat\t猫咪\ndog\t小狗\nOwl\nant\t蚂蚁", "cat=猫咪|dog=小狗|Owl|ant=蚂蚁"},
	{"a mail with its headers", "From: Office <office@example.com>\nSent: Monday\nTo: Teachers\nSubject: Spellings\n\nHello all,\n\nThese are for Friday:\n\ncat, dog, owl, ant, bee\n\nThanks", bare + "|ant|bee"},
	{"a quiz with its answers", "1. Which pet purrs? cat\n2. Which pet barks? dog\n3. Which bird hoots? barn owl", "cat=Which pet purrs?|dog=Which pet barks?|barn owl=Which bird hoots?"},
	{"questions to learn", "How are you? Fine, thanks. And you?\nWhere is the station?\nWhat time is it?", "How are you? Fine, thanks. And you?|Where is the station?|What time is it?"},
	{"a dictionary's notes before the meaning", "cat (n) /kæt/ it purrs\nlie down (phr v) /laɪ daʊn/ to rest\nowl (n) /aʊl/ it hoots", "cat (n) /kæt/=it purrs|lie down (phr v) /laɪ daʊn/=to rest|owl (n) /aʊl/=it hoots"},
	{"a page number below a clue", "cat - it purrs\ndog - it barks\n214\nowl - it hoots", clued},
	{"numbered words in bold above their labels", "**1. cat**\n1. **Definition:** it purrs\n2. **Sentence:** A cat naps.\n\n**2. dog**\n1. **Definition:** it barks\n2. **Sentence:** A dog digs.\n\n**3. owl**\n1. **Definition:** it hoots\n2. **Sentence:** An owl hunts.", clued},
	{"cards that are all indented", "\t1. cat\n\t\t1. it purrs\n\t2. dog\n\t\t1. it barks\n\t3. owl\n\t\t1. it hoots", clued},
	{"another word class below", "cat\t\tn.猫\nduck\tn.鸭\n\t\tv.躲\nowl\t\tn.猫头鹰\nant\t\tn.蚂蚁\nhorse\tn.马", "cat=n.猫|duck=n.鸭 v.躲|owl=n.猫头鹰|ant=n.蚂蚁|horse=n.马"},
	{"a space for a tab", "cat\t猫咪\ndog\t小狗\nhorse 马儿\nant\t蚂蚁", "cat=猫咪|dog=小狗|horse=马儿|ant=蚂蚁"},
	{"a word class against its meaning", "horse n马\nswim v游泳\nsmall adj小的", "horse=n马|swim=v游泳|small=adj小的"},
	{"columns under each heading", "# Pets\ncat     it purrs\ndog     it barks\n# Birds\nowl     it hoots\n# Bugs\nant     it digs", clued + "|ant=it digs"},
	{"times beside the words", "When,Dutch,English\nUntil 12,goedemorgen,good morning\nFrom 12 on,goedemiddag,good afternoon\nFrom 6 on,goedenavond,good evening", "goedemorgen=good morning|goedemiddag=good afternoon|goedenavond=good evening"},
	{"Cantonese with its tones", "朋友\tpang4 jau5\tfriend\n老師\tlou5 si1\tteacher\n學校\thok6 haau6\tschool", "pang4 jau5=friend (朋友)|lou5 si1=teacher (老師)|hok6 haau6=school (學校)"},
	{"infinitives and their forms", "to sing;sang;sung;chanter\nto swim;swam;swum;nager\nto eat;ate;eaten;manger\nto drink;drank;drunk;boire", "to sing=chanter|to swim=nager|to eat=manger|to drink=boire"},
	{"a column of references", "cat;Book 2, p. 4\ndog;Book 2, p. 4\nowl;Book 2, p. 4\nant;Book 2, p. 4", bare + "|ant"},
	{"a line of words above pairs", "Hi Sam,\n\nlundi, mardi, mercredi, jeudi, vendredi, samedi\n\nil pleut = it's raining\nil neige = it's snowing\nil gèle = it's freezing\n\nThanks,\nJo",
		"lundi|mardi|mercredi|jeudi|vendredi|samedi|il pleut=it's raining|il neige=it's snowing|il gèle=it's freezing"},
	{"a line of words below single words", "cat\ndog\nowl\nhen\nfox\nelk\n\nant, bee, fly, moth", bare + "|hen|fox|elk|ant|bee|fly|moth"},
	{"more meanings below a clue", "grand = big\nlarge, tall, great, high\npetit = small\nvieux = old", "grand=big large, tall, great, high|petit=small|vieux=old"},
	{"a message on one line", "Hi all, this week's spellings are: cat, dog, owl, hen and ant. Test on Friday. Thanks, Miss Jones", bare + "|hen|ant"},
	{"words and their forms", "hop → hopping\nrun → running\ncry → cried\npat → patted", "hopping=hop|running=run|cried=cry|patted=pat"},
	{"sums of words", "hop + ing = hopping\nrun + er = runner\nun + kind = unkind", "hopping=hop + ing|runner=run + er|unkind=un + kind"},
	{"contractions", "do not - don't\ncannot - can't\nI will - I'll\nwill not - won't", "don't=do not|can't=cannot|I'll=I will|won't=will not"},
	{"words that are alike in two languages", "chocolat - chocolate\ntomate - tomato\nbanane - banana\nriz - rice", "chocolat=chocolate|tomate=tomato|banane=banana|riz=rice"},
	{"a transliteration before the meaning", "дом;dom;Haus\nдруг;drug;Freund\nстол;stol;Tisch\nсобака;sobaka;Hund\nрека;reka;Fluss\nрука;ruka;Hand", "дом=Haus|друг=Freund|стол=Tisch|собака=Hund|река=Fluss|рука=Hand"},
	{"a bracket that opens a Chinese clue", "instinct 本能\nrivalry 竞争\nbreak down（机器）出故障", "instinct=本能|rivalry=竞争|break down=（机器）出故障"},
	{"three parts of speech", "cat,noun,it purrs\nrun,verb,to hurry\nbig,adjective,not small", "cat=it purrs|run=to hurry|big=not small"},
	{"three parts of speech and meanings", "chat\tnoun\tcat\nlire\tverb\tread\nlarge\tadjective\twide", "chat=cat|lire=read|large=wide"},
	{"Russian pairs side by side", "кот\tcat\tдом\thouse\nлес\tforest\tсыр\tcheese\nчай\ttea\tмост\tbridge", "кот=cat|лес=forest|чай=tea|дом=house|сыр=cheese|мост=bridge"},
	{"a slip before an accent", "summer - été\nwinter - hiver\nschool -école\nnight - nuit", "summer=été|winter=hiver|school=école|night=nuit"},
	{"a lone pair that starts with an accent", "chat\nchien\nécole = school\nlivre\nstylo\ngomme", "chat|chien|école=school|livre|stylo|gomme"},
	{"a table in parts among others", "## Pets\n| French | English |\n|-|-|\n| chat | cat |\n| chien | dog |\n\n## Things\n| Masculine | Feminine | Plural |\n|-|-|-|\n" +
		"| livre (book) | gomme (rubber) | ciseaux (scissors) |\n| stylo (pen) | règle (ruler) | devoirs (homework) |",
		"chat=cat|chien=dog|livre=book|stylo=pen|gomme=rubber|règle=ruler|ciseaux=scissors|devoirs=homework"},
	{"a phrase first among colons", "abide by: obey\nagree: say yes\nassure: promise\ncancel: call off\nengage: hire\nresolve: settle",
		"abide by=obey|agree=say yes|assure=promise|cancel=call off|engage=hire|resolve=settle"},
	{"articles make no word long", "une gare d’autobus,station\n\"un cordonnier, une cordonnière\",shoemaker\nune piste cyclable,lane\nun bureau de change,exchange",
		"une gare d’autobus=station|un cordonnier, une cordonnière=shoemaker|une piste cyclable=lane|un bureau de change=exchange"},
	{"short words that look like grammar", "han=he\nvi=we\nde=they\nett=one\ndet=that\nen=an", "han=he|vi=we|de=they|ett=one|det=that|en=an"},
	{"meanings with a note after them", "sauber = to clean; sweep (tidy)\nTreffen = meeting; talk (work)\nwählen = to choose; select (vote)",
		"sauber=to clean; sweep (tidy)|Treffen=meeting; talk (work)|wählen=to choose; select (vote)"},
	{"a name in the first row", "Londres;London\nla ville;town\nle pont;bridge\nla rue;street", "Londres=London|la ville=town|le pont=bridge|la rue=street"},
	{"a task above phrases", "Learn these for Friday.\n\nPicture\nSteamed rice\nBook\nWhere is the gym?\nI am at home.", "Picture|Steamed rice|Book|Where is the gym?|I am at home."},
	{"a header's words within a spaced list", "hond = dog\n\nkat = cat\n\nantwoord = answer\n\nuil = owl\n\nmier = ant", "hond=dog|kat=cat|antwoord=answer|uil=owl|mier=ant"},
	{"a pronoun in the first row", "el,he\nella,she\nellos,they", "el=he|ella=she|ellos=they"},
	{"a category before words that are alike", "Home,minute,minuto\nSchool,music,música\nHome,family,familia\nSchool,class,clase\nHome,garden,jardín\nSchool,map,mapa",
		"minute=minuto|music=música|family=familia|class=clase|garden=jardín|map=mapa"},
	{"quoted meanings", "obey,\"tôn trọng, tuân theo\"\nassure,\"bảo đảm, chắc chắn\"\ndecide,\"quyết định, xác định, định rõ\"\nparty,\"đảng, phái, nhóm\"",
		"obey=tôn trọng, tuân theo|assure=bảo đảm, chắc chắn|decide=quyết định, xác định, định rõ|party=đảng, phái, nhóm"},
	{"cards above a signature", "Cat\nIt purrs\n\nDog\nIt barks loudly at night\n\nOwl\nIt hoots in the dark\n\nHen\nIt lays an egg a day\n\nThanks,\nMrs Brown",
		"Cat=It purrs|Dog=It barks loudly at night|Owl=It hoots in the dark|Hen=It lays an egg a day"},
	{"a long first item", "1. Cartesian coordinate system\n\n2. axis\n\n3. origin\n\n4. angle\n\n5. distance", "Cartesian coordinate system|axis|origin|angle|distance"},
	{"articles are no transliteration", "Home;το σπίτι;the house\nHome;το τραπέζι;the table\nTown;ο δρόμος;the road\nTown;ο σταθμός;the station\nHome;το νερό;the water\nTown;το πάρκο;the park",
		"το σπίτι=the house|το τραπέζι=the table|ο δρόμος=the road|ο σταθμός=the station|το νερό=the water|το πάρκο=the park"},
	{"lines by turns, with notes", "contract (n)\nhợp đồng\nclause (n)\nđiều khoản\nsign (v)\nký tên\nrenew (v)\ngia hạn", "contract (n)=hợp đồng|clause (n)=điều khoản|sign (v)=ký tên|renew (v)=gia hạn"},
	{"lines by turns, without English", "le mois\nder Monat\nla ville\ndie Stadt\nle pays\ndas Land\nla rue\ndie Straße\nle pont\ndie Brücke\nla gare\nder Bahnhof\nle lac\nder See\nla mer\ndas Meer",
		"le mois=der Monat|la ville=die Stadt|le pays=das Land|la rue=die Straße|le pont=die Brücke|la gare=der Bahnhof|le lac=der See|la mer=das Meer"},
	{"dots between two scripts", "Το ταξί ...... the taxi\nΗ ταβέρνα ...... the tavern\nΤο νερό ...... the water", "Το ταξί=the taxi|Η ταβέρνα=the tavern|Το νερό=the water"},
	{"a pronoun on the first line", "tu\nnous\nvous", "tu|nous|vous"},
	{"a question before the words", "Hiya, could you do these with 7B tomorrow? la tête, le bras, la jambe, le dos and le genou. Thanks so much!", "la tête|le bras|la jambe|le dos|le genou"},
	{"symbols are clues", "Number,Symbol,Element\n1,H,Hydrogen\n2,He,Helium\n3,Li,Lithium", "Hydrogen=H|Helium=He|Lithium=Li"},
	{"JSON words", `["cat", "dog", "owl"]`, bare},
	{"JSON groups", `[{"category": "pets", "words": ["cat", "dog"]}, {"category": "wild", "words": ["owl"]}]`, bare},
	{"JSON pairs", `{"Pets": {"cat": "it purrs", "dog": "it barks"}, "Wild": {"owl": "it hoots"}}`, clued},
	{"JSON records", `{"version": 1, "items": [{"id": 1, "hint": "it purrs", "word": "cat"}, {"word": "dog", "hint": "it barks"}, {"word": "owl", "hint": ["it hoots"]}]}`, clued},
	{"JSON under keys", `{"cat": {"def": "it purrs"}, "dog": {"def": "it barks"}, "owl": {"def": "it hoots"}}`, clued},
	{"JSON lines", "{\"a\": \"cat\", \"b\": \"it purrs\"}\n{\"a\": \"dog\", \"b\": \"it barks\"}\n{\"a\": \"owl\", \"b\": \"it hoots\"}", clued},
	{"KVTML 1 with grammar", `<kvtml><e><o l="en">cat<conjugation><t n="a">x</t></conjugation></o><t>A & B</t></e></kvtml>`, "cat=A & B"},
	{"KVTML 2 with grammar", `<kvtml><entries><entry><translation id="0"><text>go</text><comparison><text>went</text></comparison></translation></entry></entries></kvtml>`, "go"},
}

func TestTexts(t *testing.T) {
	for _, c := range slices.Concat(texts, schoolTexts) {
		if list, err := ReadText(t.Context(), c.text, Options{}); err != nil || brief(list) != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, brief(list), err, c.want)
		}
	}
}

func TestOptionsOverrideGuesses(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"pomme de terre", Options{Layout: WholeLines}, "pomme de terre"},
		{"cat dog\nowl", Options{Layout: EveryWord}, bare},
		{"word,clue\ncat,pet", Options{Header: NoHeader}, "word=clue|cat=pet"},
		{"x,y\ncat,pet", Options{Header: HasHeader}, "cat=pet"},
		{"cat,pet\nowl,bird", Options{WordColumn: 2}, "pet=cat|bird=owl"},
		{"cat,pet\nowl,bird", Options{ClueColumn: 1}, "pet=cat|bird=owl"},
		{"cat,pet\nowl,bird", Options{ClueColumn: NoColumn}, "cat|owl"},
		{"cat,pet\nowl,bird", Options{WordColumn: 3}, errColumn(3, 2).Error()},
		{"cat,pet\nowl,bird", Options{WordColumn: 1, ClueColumn: 1}, errSameColumn.Error()},
		{"Word,Clue,Word,Clue\ncat,pet,owl,bird", Options{WordColumn: 2, ClueColumn: 1}, "pet=cat|bird=owl"},
		{"Word,Clue,Word,Clue\ncat,pet,owl,bird", Options{WordColumn: 3, ClueColumn: 4}, "owl=bird"},
		{"cat,ant,fox\ndog,bee,hen\nowl,fly,pig", Options{WordColumn: 1, ClueColumn: 2}, "cat=ant|dog=bee|owl=fly"},
		{"cat,ant,fox\ndog,bee,hen\nowl,fly,pig", Options{Parts: NotInParts}, "cat=ant|dog=bee|owl=fly"},
		{"Week 1,Week 2\ncat,owl\ndog,ant", Options{Header: HasHeader}, bare + "|ant"},
		{"pets,birds,bugs\ncat,owl,ant\ndog,hen,bee", Options{Header: HasHeader, Parts: InParts}, bare + "|hen|ant|bee"},
		{"cat\tant\ndog\tbee\nowl\tfly", Options{Parts: InParts}, bare + "|ant|bee|fly"},
		{"1. cat 2. dog 3. owl 4. ant", Options{Layout: WholeLines}, "cat 2. dog 3. owl 4. ant"},
		{"<kvtml><e><o>chat</o><t>cat</t></e></kvtml>", Options{WordColumn: 2}, "cat=chat"},
	} {
		list, err := ReadText(t.Context(), c.text, c.options)
		got := brief(list)
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q with %+v: got %q, want %q", c.text, c.options, got, c.want)
		}
	}
}

// skipped is what the player is told of a Skip.
type skipped struct {
	line         int
	text, reason string
	isFrame      bool
}

func skipsOf(list List) (all []skipped) {
	for _, s := range list.Skipped {
		all = append(all, skipped{s.Line, s.Text, s.Reason, s.IsFrame})
	}
	return all
}

func TestSkippedLinesAreReported(t *testing.T) {
	list, err := ReadText(t.Context(), "Pets\n\nWord,Clue\ncat,\"it\npurrs\"\n42,a number\n,lost\nCAT,again", Options{})
	want := []skipped{{1, "Pets", reasonTitle, true}, {3, "Word Clue", reasonHeader, true}, {6, "42", "it has no letters", false}, {7, "lost", reasonNoWord, false}}
	if err != nil || !slices.Equal(skipsOf(list), want) || list.Title != "Pets" || list.Duplicates != 1 || !slices.Equal(list.Columns, []string{"Word", "Clue"}) {
		t.Errorf("got %+v, %v", list, err)
	}
}

func TestARemarkThatHoldsAnEntryIsNoFrame(t *testing.T) {
	list, err := ReadText(t.Context(), "Learn these for Friday, please.\n\ncat\ndog\nowl\nant\n\nAlso add the word hen = poule if there is any time left.", Options{})
	if err != nil || len(list.Skipped) != 2 || !list.Skipped[0].IsFrame || list.Skipped[1].IsFrame {
		t.Errorf("got %+v, %v; want only the first line as a frame", list.Skipped, err)
	}
}

func TestItemsThatShareALineKeepItsNumber(t *testing.T) {
	list, err := ReadText(t.Context(), "1. cat  3. 42\n2. dog  4. owl\n---", Options{})
	want := []skipped{{1, "42", "it has no letters", false}, {3, "---", reasonDivider, true}}
	if err != nil || !slices.Equal(skipsOf(list), want) {
		t.Errorf("got %+v, %v; want %+v", list.Skipped, err, want)
	}
}

func TestWhatIsUnsureIsSaid(t *testing.T) {
	var grid string
	for line := range slices.Chunk(strings.Fields(wordLine(48)), 6) {
		grid += strings.Join(line, ",") + "\n"
	}
	for text, want := range map[string]string{
		"cat\tit\npurrs all day long\ndog\tit barks\nowl\tit hoots":                                         doubtJoined,
		"cat - a\ndog - b\nowl\nant - c\nbee - d":                                                           doubtNoClue,
		"cat\ndog\nowl: it hoots\nant\nbee\nfly":                                                            doubtSeveral,
		"cat;it purrs\ndog;#REF!":                                                                           doubtFormula,
		"Word,Clue,Example\ncat,it purrs,My cat sleeps":                                                     "not used: 3 (Example)",
		"chat = cat\nradio = Radio":                                                                         doubtSame,
		"{'q': 'cat'},\n{'q': 'dog'},\n{'q': 'owl'}":                                                        string(noteOdd),
		"hajime začněte\nmate přerušení\nseiza klek sedmo\ntatami rohož":                                    "Word [space] clue",
		"avocat = lawyer\navocat = avocado":                                                                 doubtRepeat,
		"שלום - hello\ndog - כלב\nבית - house\nמים - water":                                                 doubtReversed,
		"cat,ant,fox\ndog,bee,hen\nowl,fly,pig":                                                             string(noteParts),
		"Rule,Word 1,Word 2,Word 3\npets,cat,dog,rat":                                                       "not used: 1 (Rule)",
		"cat\ndog\nowl\nant\nbee\nSee you":                                                                  reasonNotEntry,
		"Year 7 Spanish\n\nbird: el pájaro\nmorning: mañana\ndog: el perro":                                 string(noteReversed),
		"Week 1\tWeek 2\nlong vowels\tsuffix -ly\nrain\tsadly\ntrain\tgently\nsnail\tslowly\npaint\tbadly":  reasonNotEntry,
		"Question 1: It is a cat.\nQuestion 2: It is a dog.\nQuestion 3: It is an owl.":                     string(noteOdd),
		"La ropa: falda, abrigo, zapatos\nLos colores: rojo, azul, verde\nEl tiempo: lluvia, nieve, niebla": "Word, word",
		"1. arid\ta. to melt\n2. thaw\tb. very cold\n3. frigid\tc. very dry":                                string(noteMatching),
		"Atom: the least of an element\nIon; a charged atom\nAlloy: a mix of metals":                        doubtCut,
		"un = one\n2 = deux\ntrois = three":                                                                 doubtReversed,
		"cat, dog, owl, hen, ant, bee\nfly, pig cow, ram, elk, emu":                                         doubtSeveral,
		"cousin once/twice removed = Großcousin":                                                            doubtSlash,
		"BÃ¤r,bear":               string(noteGarbled),
		"猫,cat\n狗,dog":            string(noteHan),
		grid:                      "Word, clue",
		`{"words": ["cat", "dog"`: errJSON(1).Error(),
	} {
		list, err := ReadText(t.Context(), text, Options{})
		if said := fmt.Sprint(list.Doubts, list.Notes, err); !strings.Contains(said, want) {
			t.Errorf("%q: got %s, want %q in it", text, said, want)
		}
	}
}

func TestWhatIsPlainRaisesNoDoubt(t *testing.T) {
	for _, text := range []string{
		"Hi,\n\nHere are the words for next week:\n\nknee, knock, gnome, gnaw, write, wrong and wrap.\n\nCould you put them in for Thursday?\n\nThanks,\nYour colleague next door",
		"Delta: flat land at the mouth of\na river.\nSource: where a river starts.\nBank: the side of a river.",
		"le chat/la chatte = cat\nil/elle est = he or she is\nguten Tag/guten Morgen = hello",
		"because\nfriend\npeople\nschool\nwater\nagain\nMrs\nChristmas",
	} {
		if list, err := ReadText(t.Context(), text, Options{}); err != nil || len(list.Doubts)+len(list.Notes) > 0 {
			t.Errorf("%q: got %v, %v, %v", text, list.Doubts, list.Notes, err)
		}
	}
}

func TestHeadingsAndColumnsMakeSections(t *testing.T) {
	for _, text := range []string{
		"# Term\n## Week 1\ncat\ndog\n## Week 2\ncat\nowl",
		"Week 1: cat, dog, cat\nWeek 2: cat, owl, Owl\n",
		"Week 1\tWeek 2\ncat\tcat\ndog\towl",
		"No,Week 1,Week 2\n1,cat,cat\n2,dog,owl",
		"Week 1\n1. cat 2. dog 3. cat 4. dog\nWeek 2\n1. cat 2. owl",
		"Week,Word\n1,cat\n2,cat\n1,dog\n2,owl",
		`{"Week 1": ["cat", "dog"], "Week 2": ["cat", "owl"]}`,
	} {
		list, err := ReadText(t.Context(), text, Options{})
		var got []string
		for _, s := range list.Sections {
			got = append(got, s.Name+": "+brief(List{Entries: s.Entries}))
		}
		if want := []string{"Week 1: cat|dog", "Week 2: cat|owl"}; err != nil || !slices.Equal(got, want) || brief(list) != bare {
			t.Errorf("%q: got %q and %q, %v; want %q and %q", text, got, brief(list), err, want, bare)
		}
	}
}

func TestNothingIsDroppedInSilence(t *testing.T) {
	shapes := []string{"%s", "%s - %s", "%s\t%s", "%s,%s", "%s, %s, %s", "%s=%s", "| %s | %s |", "- %s", "1. %s (%s)", "## %s", "%s:", "", "%s %s %s", "  %s", "**%s** %s", "> %s"}
	ctx := t.Context()
	rapid.Check(t, func(t *rapid.T) {
		usual := rapid.SampledFrom(shapes).Draw(t, "usual")
		unique := strings.Fields(wordLine(100))
		var text string
		var used []string
		for _, shape := range rapid.SliceOfN(rapid.OneOf(rapid.Just(usual), rapid.SampledFrom(shapes)), 1, 12).Draw(t, "lines") {
			for strings.Contains(shape, "%s") {
				shape, used = strings.Replace(shape, "%s", unique[len(used)], 1), append(used, unique[len(used)])
			}
			text += shape + "\n"
		}
		list, err := ReadText(ctx, text, Options{})
		told := fmt.Sprint(list.Entries, list.Skipped)
		isWarned := len(list.Doubts) > 0 || strings.Contains(fmt.Sprint(list.Notes), "not used")
		for _, word := range used {
			if err == nil && !isWarned && !strings.Contains(told, word) {
				t.Fatalf("%s is missing from %s, read from:\n%s", word, told, text)
			}
		}
	})
}

func TestWeeksSideBySideHeadAndNameTheList(t *testing.T) {
	list, err := ReadText(t.Context(), "Week 1,Week 2,Week 3\ncat,owl,ant\ndog,hen,bee", Options{})
	if err != nil || !list.HasHeader || list.Title != "Week 1 – Week 3" {
		t.Errorf("got the title %q and a header %v, %v", list.Title, list.HasHeader, err)
	}
}

func TestGroupsSideBySideNameTheListTogether(t *testing.T) {
	list, err := ReadText(t.Context(), "Red group\tBlue group\ncat\train\nhat\tsnail", Options{})
	if err != nil || list.Title != "Red group – Blue group" {
		t.Errorf("got %q, %v", list.Title, err)
	}
}

func TestWordsThatWereSetApartCanBeJoinedAgain(t *testing.T) {
	for cells, want := range map[Cells]string{GuessCells: "see|sea|be|bee", NotInLists: "see/sea|be/bee"} {
		list, err := ReadText(t.Context(), "Homophones:\nsee/sea\nbe/bee", Options{Cells: cells})
		if err != nil || brief(list) != want || !list.MayBeInLists || list.InLists != (cells == GuessCells) {
			t.Errorf("got %q, %+v, %v; want %q", brief(list), list.Shape, err, want)
		}
	}
}

func TestAHeadingKeepsThePrefixThatItNames(t *testing.T) {
	list, err := ReadText(t.Context(), "Week 1 – prefix dis-\ndislike\ndisobey\n\n--- Week 2 ---\nmislead\nmistake", Options{})
	if err != nil || len(list.Sections) != 2 || list.Sections[0].Name != "Week 1 – prefix dis-" || list.Sections[1].Name != "Week 2" {
		t.Errorf("got %v, %v", list.Sections, err)
	}
}

func TestAMessageGivesItsSubjectAsTheTitleButNoGreeting(t *testing.T) {
	for text, want := range map[string]string{
		"Subject: RE: Y9 vocab\n\nder Strand (beach)\ndas Zelt (tent)\ndas Meer (sea)":                          "Y9 vocab",
		"From: a@b.example\nTo: Year 3\nSubject: Silent letters\n\nThe words are: knee, knit, gnat, wrap, lamb": "Silent letters",
		"The words are: knee, knit, gnat, wrap, lamb":                                                           "",
		"Hi all, this week's spellings are: cat, dog, owl, hen and ant.":                                        "",
	} {
		if list, err := ReadText(t.Context(), text, Options{}); err != nil || list.Title != want {
			t.Errorf("%q: got %q, %v; want %q", text, list.Title, err, want)
		}
	}
}

func TestALateRunOfNamesOrPhrasesIsKept(t *testing.T) {
	var pairs, bullets string
	for word := range strings.FieldsSeq(wordLine(60)) {
		pairs, bullets = pairs+word+" – thing\n", bullets+"- "+word+" – thing\n"
	}
	for text, want := range map[string]int{
		pairs + "\nproszę – please\ntak – yes\nIle to kosztuje? – How much is it?\nJak się masz? – How are you?\nnie – no\nBoże Narodzenie – Christmas": 66,
		bullets + "\n## Fiestas\n- la Nochebuena\n- la Nochevieja\n- el Día de los Muertos\n- los Reyes Magos\n- Escocia":                               65,
	} {
		if list, err := ReadText(t.Context(), text, Options{}); err != nil || len(list.Entries) != want {
			t.Errorf("got %d entries, %v, and skipped %v; want %d", len(list.Entries), err, list.Skipped, want)
		}
	}
}
