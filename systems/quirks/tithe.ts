import { defineQuirk } from '../../components/quirk.ts';

const TITHE = 25;

export default defineQuirk({
  name: 'tithe',
  law: 'Each storm born here pays 25 thread, but it burns out twice as fast.',
  glyph: '¤',
  bends: { vortexSpends: (usual) => usual * 2 },
  reads: ['Tunnel.thread', 'Tunnel.earned'],
  writes: ['Tunnel.thread', 'Tunnel.earned'],
  onNews: {
    storm({ Tunnel }) {
      Tunnel.thread += TITHE;
      Tunnel.earned += TITHE;
    },
  },
});
