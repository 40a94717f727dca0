from io import StringIO
from unittest import TestCase, main

from Diplomacy import diplomacy_solve


def solve(orders):
    writer = StringIO()
    diplomacy_solve(StringIO(orders), writer)
    return writer.getvalue()


class TestDiplomacy(TestCase):
    def test_1(self):
        self.assertEqual(solve("A Austin Hold\n"), "A Austin\n")

    def test_2(self):
        self.assertEqual(solve("A Austin Move Boston\n"), "A Boston\n")

    def test_3(self):
        self.assertEqual(solve("A Austin Hold\nB Boston Move Austin\n"), "A [dead]\nB [dead]\n")


if __name__ == "__main__":
    main()
