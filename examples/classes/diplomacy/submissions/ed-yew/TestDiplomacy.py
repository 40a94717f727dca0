from io import StringIO
from unittest import TestCase, main

from Diplomacy import diplomacy_solve


def solve(orders):
    writer = StringIO()
    diplomacy_solve(StringIO(orders), writer)
    return writer.getvalue()


class TestDiplomacy(TestCase):
    def test_1(self):
        self.assertEqual(solve("A Perth Hold\nB Darwin Move Perth\n"), "A [dead]\nB [dead]\n")

    def test_2(self):
        self.assertEqual(solve("A Perth Hold\nB Darwin Move Perth\nC Hobart Support A\n"), "A Perth\nB [dead]\nC Hobart\n")

    def test_3(self):
        self.assertEqual(solve("A Perth Move Darwin\nB Darwin Move Hobart\n"), "A Darwin\nB Hobart\n")


if __name__ == "__main__":
    main()
