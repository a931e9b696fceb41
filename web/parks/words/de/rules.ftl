### The rules in our own words. Each line of a text is a paragraph.
### `-search` lists other words that a player might type to find the rule.

parks-rule-trail-title = Der Wanderweg und die Jahreszeiten
parks-rule-trail-search = Aufbau, Spielaufbau, Vorbereitung, Beginn, Plättchen, mischen, Spieler, Runden, Startspieler
parks-rule-trail-text =
    Eine Partie hat vier Jahreszeiten. Der erste Wanderweg besteht aus den einfachen Streckenabschnitten und einem erweiterten, gemischt; der Wasserfall kommt nur zu viert oder zu fünft dazu. Jede weitere Jahreszeit bringt einen erweiterten Abschnitt mehr, und es wird neu gemischt. Start und Wegende sind keine Streckenabschnitte.
    Alle beginnen mit zwei Wanderern, einem brennenden Lagerfeuer, einer Feldflasche und einer geheimen Vorsatzkarte, gewählt aus zweien (in der ersten Partie gibt es nur eine). Wer anfängt, hat den Startspielermarker, und wer zuletzt dran ist, die Kamera.

parks-rule-weather-title = Das Wetter
parks-rule-weather-search = Muster, Wettermuster, Regen
parks-rule-weather-text = Jede Jahreszeitenkarte zeigt ein Muster aus Sonne und Wasser. Lege ab dem zweiten Streckenabschnitt auf jeden einen Marker und wiederhole das Muster bei Bedarf. Der erste Wanderer, der dort hält, nimmt den Marker und darf damit die Aktion des Abschnitts bezahlen.
parks-rule-weather-rulings = Am Ende einer Jahreszeit geht übriges Wetter zurück in den Vorrat, ebenso Marker, die noch auf Parks liegen. Reicht der Vorrat nicht, bleiben die letzten Abschnitte ohne Wetter.
parks-rule-weather-caption = Das Muster Sonne, Wasser, Sonne auf sechs Abschnitten. Der erste bekommt nichts.

parks-rule-turn-title = Ein Zug
parks-rule-turn-search = Markerlimit, Limit, Handlimit, Maximum, Ressourcen, abwerfen, ziehen, bewegen, rückwärts, Reihenfolge, letzter Wanderer
parks-rule-turn-text =
    Wer den Startspielermarker hat, beginnt die Jahreszeit. Es geht im Uhrzeigersinn weiter; wer beide Wanderer am Ziel hat, wird übersprungen.
    Ziehe einen Wanderer beliebig weit vor. Nimm das Wetter dort und führe dann die ganze Aktion des Abschnitts aus. Kannst du sie nicht bezahlen oder fehlen ihre Marker im Vorrat, darfst du dort nicht halten. Am Zugende darfst du höchstens 12 Marker haben.
    Ist im ganzen Spiel nur noch ein Wanderer unterwegs, muss er in seinem nächsten Zug ans Wegende und darf das Zelt nicht nutzen.
parks-rule-turn-rulings =
    Wildtiere zählen zu den 12. Wasser auf Feldflaschen und Fotos zählen nicht.
    Der Bonus einer Jahreszeit oder Feldflasche gibt so viel, wie der Vorrat hergibt.

parks-rule-campfire-title = Das Lagerfeuer
parks-rule-campfire-search = besetzt, belegt, blockiert, teilen, gleiches Feld, Feuer, anzünden
parks-rule-campfire-text = Um auf einem Abschnitt zu halten, auf dem ein Wanderer steht, auch ein eigener, oder ein Ranger, löschst du dein Lagerfeuer. Solange es aus ist, geht das nicht. Es brennt wieder, sobald einer deiner Wanderer das Wegende erreicht.

parks-rule-wildlife-title = Wildtiere
parks-rule-wildlife-search = Joker, Tier, Tiere
parks-rule-wildlife-text = Ein Wildtier ersetzt jeden Marker, wenn du einen Park, ein Foto, Ausrüstung oder den Fluss bezahlst. Eine Feldflasche füllt es nie.

parks-rule-canteens-title = Feldflaschen
parks-rule-canteens-search = Flasche, auffüllen
parks-rule-canteens-text = Nur Wasser, das du in diesem Zug erhalten hast, füllt eine Feldflasche, auch eine gerade gezogene. Sie wirkt sofort, jederzeit im Zug, und du darfst mehrere füllen. Das Wasser bleibt bis zum Ende der Jahreszeit darauf.
parks-rule-canteens-rulings =
    Wenn du Wasser bezahlst, geht zuerst das ältere.
    Ist der Stapel der Feldflaschen leer, kann keine gezogen werden.

parks-rule-photos-title = Fotos und die Kamera
parks-rule-photos-search = fotografieren, Bild
parks-rule-photos-text = Ein Foto ist 1 Punkt wert. Es kostet 2 beliebige Marker, mit der Kamera nur 1. Die Kamera bekommst du nur durch ein Foto mit der Aktion der Aussicht.
parks-rule-photos-rulings =
    Auch wer die Aussicht vom Fluss aus kopiert, bekommt die Kamera. Sie verbilligt auch ein Foto mit dem Weitwinkelobjektiv.
    Fotos gehen nie aus.

parks-rule-trail-end-title = Das Wegende
parks-rule-trail-end-search = Ziel, passen, Rabatt
parks-rule-trail-end-text =
    Ein Wanderer, der ankommt, entzündet dein Lagerfeuer und tut dann eines: einen Park reservieren, Ausrüstung kaufen oder einen Park besuchen.
    Der erste Wanderer der Jahreszeit, der hier reserviert, nimmt den Startspielermarker. Wer hier zuerst Ausrüstung kauft, zahlt 1 Sonne weniger; zu viert oder zu fünft gilt das für die ersten beiden.
parks-rule-trail-end-rulings = Wer nichts davon tun kann, passt.

parks-rule-marker-title = Der Startspielermarker
parks-rule-marker-search = Startspieler, anfangen
parks-rule-marker-text = Wer ihn hat, beginnt die nächste Jahreszeit, und am Ende ist er 1 Punkt wert. Er geht an den ersten Wanderer der Jahreszeit, der am Wegende einen Park reserviert.

parks-rule-parks-title = Parks
parks-rule-parks-search = kaufen, Kosten, Reservierung
parks-rule-parks-text =
    Drei Parks liegen offen aus, und ein genommener wird ersetzt. Um einen davon oder einen reservierten zu besuchen, zahlst du die abgebildeten Marker. Nur besuchte Parks bringen Punkte.
    Du darfst einen offenen Park oder den obersten vom Stapel reservieren. Besuchen kannst du ihn ab deinem nächsten Zug, und wenn du es nie tust, kostet er dich nichts.
parks-rule-parks-rulings = Du darfst beliebig viele reservierte Parks haben.

parks-rule-gear-title = Ausrüstung
parks-rule-gear-search = Gegenstand, kaufen, stapeln
parks-rule-gear-text =
    Ausrüstung kostet Sonne und bleibt die ganze Partie. Effekte addieren sich, auch die gleicher Karten, aber kein Preis fällt unter null.
    Rabatte gelten zuerst und nur für die auf dem Park gedruckten Symbole: Ein Sonnenrabatt senkt nicht die Sonne, die du statt Wald zahlst.
parks-rule-gear-rulings = Bei einem Besuch eines Abschnitts kann nur eine Karte seine üblichen Marker ersetzen.

parks-rule-season-end-title = Das Ende einer Jahreszeit
parks-rule-season-end-search = Runde, Rundenende, aufräumen
parks-rule-season-end-text = Wer die Kamera hat, darf ein Foto für 1 Marker machen, auch nach der vierten Jahreszeit. Dann werden die Feldflaschen in den Vorrat geleert, und die Wanderer gehen zurück zum Start.

parks-rule-scoring-title = Die Wertung
parks-rule-scoring-search = Punkte, Siegpunkte, gewinnen, Gewinner, Sieg, Sieger, Gleichstand, unentschieden, Tiebreak, Spielende, Ziel
parks-rule-scoring-text =
    Zähle deine besuchten Parks, 1 je Foto, den Bonus deiner Vorsatzkarte und 1 für den Startspielermarker zusammen. Bei Gleichstand gewinnt, wer mehr Parks besucht hat; danach wird der Platz geteilt.
    Eine Vorsatzkarte bringt 2 oder 3, nie beides. Sie zählt nur besuchte Parks, nach ihrem Aufdruck, und Ausrüstung nach den aufgedruckten Kosten.
    Die Kartenwerte der App stammen aus öffentlichen Abschriften, nicht von den Karten. Weicht deine ab, hat deine recht: Korrigiere sie in einer voll erfassten Partie im Menü, oder werte den Park nach seinen Punkten.

parks-rule-rangers-title = Solo: die Ranger
parks-rule-rangers-search = allein, Solospiel, Solomodus, Automa, Rang
parks-rule-rangers-text =
    Du beginnst mit dem Startspielermarker und der Kamera, und keine Ausrüstung liegt offen. Decke nach jedem deiner Züge die oberste Ausrüstungskarte auf und lege sie auf den Stapel ihrer Kosten. Ein Ranger zieht so viele Felder: der vordere, wenn dein vorderer Wanderer vor beiden steht, sonst der hintere.
    Ein Ranger, der bei einem Wanderer halten würde, geht weiter zum nächsten Feld ohne Wanderer. Ranger dürfen sich einen Abschnitt teilen und halten spätestens am Wegende.
    Ein Ranger, der das Wegende erreicht, handelt nach den Kosten der Karte, außer der andere kam schon mit denselben Kosten an. 1: Wirf den linken Park ab, und die Ranger nehmen den Startspielermarker, den du in dieser Jahreszeit nicht zurückholen kannst; hast du ihn schon durch Reservieren gewonnen, ist stattdessen das Reservieren am Wegende gesperrt. 2: Wirf den mittleren Park ab, und die Kamera geht in den Vorrat. 3: Wirf den rechten Park ab und mische den 3er-Stapel in den Nachziehstapel. Der Platz eines abgeworfenen Parks bleibt für die Jahreszeit leer, und ein Marker darauf geht in den Vorrat.
    Am Wegende bekommst du keinen Rabatt auf Ausrüstung, und jeder ankommende Wanderer entzündet dein Lagerfeuer. Sind deine beiden Wanderer am Ziel, folgen die Ranger, ohne zu handeln. Sind beide Ranger am Ziel, folgen deine Wanderer, und du hast insgesamt eine Aktion am Wegende.
    Die Ränge gelten für unter 20, 20 bis 24, 25 bis 29 und ab 30. Ihre Namen sind unsere eigenen.
parks-rule-rangers-rulings =
    Ein Wanderer am Wegende gilt als vor den Rangern, die noch unterwegs sind. Ein Tisch kann wählen, dass nur Wanderer unterwegs zählen.
    Ranger mit dem Startspielermarker beginnen die Jahreszeit. Ein Tisch kann wählen, dass immer du beginnst.
    Im Solospiel muss sich der letzte Wanderer nicht beeilen.
    Nur die oberste Karte eines Stapels ist zu kaufen, was die darunter freilegt. Ein leerer Nachziehstapel wird aus den verdeckten Karten der Stapel neu gebildet.
    Die Taschenlampe und die Jahreszeit des Windes verbilligen Ausrüstung weiterhin.

parks-rule-tracker-title = Solo: die Rangertafel
parks-rule-tracker-search = Leiste, Tracker, Reihe
parks-rule-tracker-text = Das Wetter des Abschnitts, auf dem ein Ranger hält, kommt auf die Rangertafel. Die dritte Sonne oder das dritte Wasser löst diese Reihe der offenen Ereigniskarte aus, und die drei Marker gehen in den Vorrat. Die andere Reihe bleibt.
parks-rule-tracker-rulings = Die Rangertafel behält ihre Marker von einer Jahreszeit zur nächsten.

parks-rule-events-title = Solo: Ereignisse
parks-rule-events-search = aktiver Ranger, auslösen
parks-rule-events-text =
    Die App kennt die Texte der Ereigniskarten nicht. Sie sagt, welche Reihe ausgelöst wurde und welcher Ranger aktiv ist (der mit dem dritten Marker): Lies die echte Karte und gib ein, was sie geändert hat. Lege sie dann unter ihren Stapel und decke die nächste auf.
    Ein Wanderer, den ein Ereignis auf einen Abschnitt versetzt, führt dort keine Aktion aus.
parks-rule-events-rulings = Ein Wanderer, den ein Ereignis ans Wegende bringt, kommt wie üblich an. Ein Ranger handelt dort nach der zuletzt aufgedeckten Karte. Nach jedem Ereignis und jeder Korrektur prüft die App erneut, ob die Jahreszeit vorbei ist.

parks-rules-sites = Alle Streckenabschnitte
parks-rules-seasons = Alle Jahreszeiten
parks-rules-gear = Alle Ausrüstungskarten
parks-rules-canteens = Alle Feldflaschen
parks-rules-years = Alle Vorsatzkarten
parks-rules-site = Abschnitt: { $name }
parks-rules-site-gives = { $gives }.
parks-rules-lodge = Du darfst einen Marker gegen einen derselben Art tauschen.
parks-rules-lookout = Hier gibt es weder den Startspielermarker noch Rabatt auf Ausrüstung.
parks-rules-river = Du führst die Aktion dieses Abschnitts aus, aber es ist kein Besuch: Du bekommst weder sein Wetter noch die Wirkung von Ausrüstung, die an ihn gebunden ist. Der Effekt der Jahreszeit gilt.
parks-rules-river-ranger = Ein Abschnitt, auf dem nur ein Ranger steht, lässt sich nicht kopieren.
parks-rules-weather = Ihr Wetter: { $pattern }.
parks-rules-weather-sun = Sonne
parks-rules-weather-water = Wasser
parks-rules-on-parks = Der Marker kommt rechtzeitig, um damit zu zahlen oder eine Feldflasche zu füllen. Später aufgedeckte Parks bekommen keinen.
parks-rules-on-canteen = Einmal pro Zug, und nicht für die Feldflasche zu Spielbeginn.
parks-rules-on-gain = Jede Art, ihn zu erhalten, zählt, auch Hütte, Fluss und Feldflaschen. Der Bonus kommt sofort.
parks-rules-gear-cost = Ausrüstung, die { $cost } Sonne kostet.
parks-rules-canteen = Feldflasche: { $effect }
parks-rules-canteen-fill = Sie wirkt, wenn du sie füllst.
