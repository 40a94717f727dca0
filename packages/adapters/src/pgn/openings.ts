/** Short games, not sensible ones, that each end on a corner which random play seldom reaches. */
export const OPENINGS: Readonly<Record<string, readonly string[]>> = {
  // The pinned knight is on either side of the free one, whichever way a program searches.
  'a pinned piece is no candidate': [
    'd4 e6 e3 Nf6 Nc3 Bb4 Ne2',
    'e4 e5 Nf3 Nc6 d4 d6 Bb5 Ne7',
    'e4 d5 exd5 Qxd5 Ne2 Qe5 Nc3',
    'd4 e5 Qd3 exd4 Qxd4 Ne7 Qe4 Nc6',
  ],
  'a rank picks the piece': ['a4 e6 h4 d6 Rh3 c6 Rha3 b6 R1a2', 'a4 Nf6 g4 Nd5 e4 Nb4 Bc4 N8c6'],
  'file and rank pick the piece': [
    'h4 g5 hxg5 Nh6 g6 a6 g7 b6 g8=N c6 Nxe7 a5 Nc3 b5 Nf3 a4 Nd4 b4 Ndf5 a3 Ne3 Ra7 Ne3d5',
    'a3 h5 g4 hxg4 Nh3 g3 b3 g2 c3 g1=N a4 Nxe2 b4 Nc6 a5 Nf6 b5 Nd5 a6 Ndf4 Ra2 Ne6 Ra3 Ne6d4',
  ],
  'castling gives check': [
    'f4 e5 fxe5 f6 exf6 Kf7 e3 Kxf6 Bc4 a6 Nh3 b6 O-O+',
    'e4 f5 f3 fxe4 Kf2 exf3 Kxf3 e6 a3 Bc5 b3 Nh6 c3 O-O+',
    'd4 e5 dxe5 a6 Qxd7+ Kxd7 Bf4 b6 Nc3 c6 O-O-O+',
    'e4 d5 exd5 Qxd5 a3 Qxd2+ Kxd2 Bf5 b3 Nc6 c3 O-O-O+',
  ],
  'a promotion mates': [
    'h4 g5 hxg5 Nf6 gxf6 Bg7 fxg7 a6 gxh8=Q#',
    'g4 h5 Nf3 hxg4 Bg2 gxf3 a3 fxg2 b3 gxh1=R#',
  ],
  'a promoted piece is taken': [
    'a4 b5 axb5 Bb7 b6 Nc6 bxc7 Rb8 cxd8=Q+ Rxd8',
    'a3 g5 Nh3 g4 b3 g3 c3 gxh2 Rg1 h1=B Rxh1',
  ],
  'a check is discovered': [
    'e4 e5 Nf3 Nf6 Nxe5 Nxe4 Qe2 Nf6 Nc6+',
    'e4 e5 Nf3 Nf6 Nxe5 Qe7 Nf3 Nxe4 a3 Nc3+',
  ],
  'a pinned piece moves along its pin': ['d4 e6 a4 Bb4+ Bd2 a6 Bxb4', 'e4 d5 Bb5+ Bd7 a3 Bxb5'],
};
