"""Letters that only look Latin, and the choice of a language by command."""

import unittest

from host import HostTest, text_of

# The lines are written in Latin letters, and those in <> become their Cyrillic look-alikes.
CYRILLIC = str.maketrans("ABEKMHOPCTYXaekopcx", "АВЕКМНОРСТУХаекорсх")
MISTYPED = {
    "<P> 1 CAP": "the letter Р is Cyrillic; type the Latin P",
    "<p> 1 <cap>": "the letter р is Cyrillic; type the Latin P",
    "<A> Beta": "the letter А is Cyrillic; type the Latin A",
    "<K> 1": "type the Latin K for the command that scraps ships",
    "<C>": "type the Latin C",
    "<B> 1 1": "type the Latin B",
    "<E> 1 MAT 5": "type the Latin E",
    "<H> Navy 1 1 0 0": "type the Latin H",
    "<M> 1 1 50": "type the Latin M",
    "<T> Drone Probe": "type the Latin T",
    "<X> <MAX> ALL": "type the Latin X",
    "<O> LANG RU": "type the Latin O",
    "<P>roduce 1 CAP": "the letter Р is Cyrillic; type Produce in",
    "<Y> 1": "the letter У is not Latin",
    "Ы 1 2": "the letter Ы is not Latin",
    "P 1 <CAP>": "the letters С, А, Р are Cyrillic; type CAP in",
    "L 1 <C>OL": "the letter С is Cyrillic; type COL in",
    "R 1 <MAT> 2": "type MAT in",
    "O L<A>NG RU": "type LANG in",
    "K <MAX>": "type max in",
    "S <MAX> 2 1": "type max in",
    "P 1 Dr<o>ne": "the letter о is Cyrillic; type Drone in",
    "D Dr<o>ne": "type Drone in",
    "S 1 <Hope>": "type Hope in",
    "S <Ace> 2": "type Ace in",
    "W B<e>ta": "type Beta in",
    "Z <K>": "type K in",
    "@ PLANET 1 <MAT>; DRIVE": "type MAT in",
    "@ PLANET 1 DRIVE UN<T>IL 3": "type UNTIL in",
    "@ FLEET Ace G<O> 2": "type GO in",
    "@ FLEET Ace GO <Hope>": "type Hope in",
    "@ RALLY <Hope> 2": "type Hope in",
    'O TREATY PROPOSE Beta "<PEACE>"': "type PEACE in",
    "S 1 №2": "№ is not the sign #; type #2",
    "№finish": "type #finish",
    "S 1 Марс": '"Марс" is not in Latin letters',
    "L 1 КОЛ": "is not in Latin letters; write COL, CAP or MAT",
    "N 1 Дом": "only Latin letters",
    "С уважением, Иван": "no command starts like this",
    "С уважением,": "no command starts like this",
    "А ты как?": "no command starts like this",
    "В атаку": "no command starts like this",
    "P 1 CAP # строим": 'no planet named "CAP"',
}


def typed(line):
    parts = line.replace(">", "<").split("<")
    return "".join(part.translate(CYRILLIC) if place % 2 else part for place, part in enumerate(parts))


def answers(reply):
    return [" ".join(answer.split()) for answer in reply.split("\n> ")[1:]]


class LookAlikes(HostTest):
    def setUp(self):
        super().setUp()
        self.world.planet(1)["name"] = "Hope"
        self.world.add_group("Alpha", "Drone", 3, 1)
        self.begin()
        self.accepted("Alpha", "J 1 Ace")

    def check(self, *lines):
        letter, = self.host.write("alpha@example.org", "\n".join(("#check demo alphapass", *lines, "#end")))
        return text_of(letter)

    def test_each_is_an_error_that_names_its_cause(self):
        lines, before = [typed(line) for line in MISTYPED], self.host.state()
        for reply in (self.host.order("Alpha", *lines), self.check(*lines)):
            for answer, cause in zip(answers(reply), MISTYPED.values(), strict=True):
                self.assertIn(" Error: ", answer)
                self.assertIn(cause, answer)
        self.assertEqual(self.host.state(), before)
        for answer in answers(self.host.order("Alpha", *lines, turn=3)):
            self.assertIn(" Error: ", answer)

    def test_a_language_is_chosen_by_its_own_name_and_tells_the_way_back(self):
        chosen, mistyped = answers(self.host.order("Alpha", "O LANG РУССКИЙ", typed("<K> 1")))
        self.assertIn("выбран язык: Русский; English: O LANG EN", chosen)
        self.assertIn("буква К здесь русская; наберите латинскую K", mistyped)
        self.assertIn("your language is now English; Русский: O LANG RU", self.host.order("Alpha", "o lang english"))

    def test_a_check_only_tries_a_language_and_a_stored_order_waits(self):
        self.assertIn("выбран язык", self.check("O LANG RU"))
        self.assertIn("your language is now Русский", self.host.order("Alpha", "O LANG RU", turn=1))
        self.assertIn("you are now at peace", self.host.order("Alpha", "A Beta"))
        self.turns()
        self.assertIn("вы объявили войну", self.host.order("Alpha", "W Beta"))
        self.host.admin("verify", "demo")


if __name__ == "__main__":
    unittest.main()
