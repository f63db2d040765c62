// A model-written recipe for 7x48, which beats `weaver`. Run it with sim --bot.
// A recipe for OCTAVE: geometry and cost formulas only. No world is copied or ticked.
import { cellAt, placeOf, watchers, springs, queuedTurns, quirksOf } from 'octave-game';
export const K = { eye:23, eyeHard:41, EB:30, H:22, lam:0.9, asm:0.6, tau:0.35, slack:12, rate:1.1, casc:3, mw:0.25, lid:23, tear:14, floor:0.25, pair:6, late:2, stick:3, wait:4, hy:5, st:.7, sp:5, rest:20, grow:.12, early:20, uf:.7, sa:.6, lidw:30, lidc:22, lidm:14, far:20, SB:22, sres:15, sk:0.3, pw:0.8, debug:0 };
const N=48, B=7, INF=1e6, m=x=>(x+4800)%48, m8=x=>x&7, nx=b=>(b+1)%B, pv=b=>(b+6)%B, R7=[0,1,2,3,4,5,6];
const sd=x=>m(x+24)-24, d8=x=>((x+4)&7)-4;
const EXT=[]; (function g(b,left,a){ if(b==B){EXT.push(a);return} for(let i=0;i<=left;i++)g(b+1,left-i,[...a,i]) })(0,3,[]);
export default function recipe(){
  let broke=0, scache={}, spurned=null, nudged=R7.map(()=>-99), lone=null, kept=null, last=null, peeked=false, prev=[], rest=0, seen='', acache={}, mcache={}, ID=null, lens=null, dam=null, Q=null, TC=[], TD=[];
  return { aim:'Win the Octave by recipe', move(w,play){
    const now=w.Tunnel.tick, C=w.Cell, id=(b,c)=>ID[b][m(c)], th=()=>w.Tunnel.thread;
    ID??=R7.map(b=>Array.from({length:N},(_,c)=>cellAt(w,b,c))); Q??=R7.map(b=>quirksOf(w,b).map(q=>q.name??q));
    const held=w.Tunnel.held, has=(b,q)=>Q[b].includes(q), inv=R7.map(b=>has(b,'inverted'));
    const pos=R7.map(b=>m(Math.round(w.Band.position[b])%N|0)), off=w.Band.offset, busy=queuedTurns(w).length>0;
    const life=t=>Math.round(C.charge[id(t.b,t.c)]/.0375), plant=t=>{ if(play(['lens',t.b,m(t.c+t.dir)])){lens={b:t.b,c:m(t.c+t.dir),lens:true};dam=null} };
    // The Lens puts the storm to sleep before it is spent.
    if(kept&&C.phase[id(kept.b,kept.c)]==3){ kept.born??=now; if(!lens&&!held&&!C.frozen[id(kept.b,kept.c)]&&(has(kept.b,'dark')?now>kept.born:life(kept)<=(kept.going?2:5))&&!(kept.going&&now-kept.going<3))plant(kept) }
    if(busy) return;
    const pace=R7.map(b=>has(b,'heavy')?[2,2]:has(b,'slick')?[.5,.5]:has(b,'retrograde')?[3,1]:[1,1]);
    if(!TC.length) for(const b of R7){TC[b]=new Float64Array(N);TD[b]=[];for(let d=0;d<N;d++){const a=Math.ceil(d*pace[b][0]),z=Math.ceil((N-d)*pace[b][1]);TC[b][d]=Math.min(a,z);TD[b][d]=a<=z?d:d-N}}
    const ph=R7.map(b=>Array.from({length:N},(_,c)=>C.phase[id(b,c)])), al=(b,c)=>C.alignment[id(b,c)];
    const pl=c=>{const p=placeOf(w,c);return {b:p[0],c:p[1]}};
    const eyes=watchers(w).map(e=>pl(w.Watcher.cell[e])), lids=[];
    for(let e=0,LC=w.Lid.cell;e<LC.length;e++) if(LC[e]>=0&&w.Lid.left[e]>0) lids.push({...pl(w.Lid.cell[e]),left:w.Lid.left[e]});
    const sp=springs(w).map(e=>({...pl(w.Spring.cell[e]),from:Math.max(0,w.Spring.from[e]-now),until:w.Spring.until[e]-now})).filter(s=>s.until>0&&ph[s.b][s.c]<2);
    if(lone&&(ph[lone.b][lone.c]!=2||now-lone.t>9)) lone=null;
    if(kept&&!lone&&ph[kept.b][kept.c]!=3){kept=null;if(lens){play(['lens']);lens=null}}
    if(lone) ph[lone.b][lone.c]=3;
    const eyesIn=R7.map(b=>eyes.filter(e=>e.b==b)); if(lens)eyes.push(lens);
    // 1. The cheapest voice in each band.
    const pick=(b,pen)=>{ let best={score:INF};
      for(let s=0;s<N;s++){ let n=0,bad=0,eye=null,lid=null;
        for(let i=0;i<8;i++){const p=ph[b][(s+i)%N]; if(p==3)bad=1; else if(p!=2)n++} if(bad||n*10-32>best.score||n>6&&best.a!==undefined)continue;
        for(const e of eyesIn[b]) if(m(e.c-s+1)<10){ if(eye||ph[b][e.c]!=2)bad=1; eye=e } if(bad)continue;
        for(const e of lids) if(e.b==b&&m(e.c-s+1)<10) lid=e;
        let a=s,L=8; const ok=c=>ph[b][m(c)]==2&&!eyesIn[b].some(e=>e!=eye&&Math.abs(sd(e.c-c))<2);
        while(L<N&&ok(a-1)){a--;L++} while(L<N&&ok(a+L))L++; a=m(a);
        const st=ph[b][m(a-1)]==3||ph[b][m(a+L)]==3;
        const score=n*10+(eye?pen:0)+(lid&&lid.left<10?4:0)-(st?(kept?.b==b?30:kept?0:10):0)-(prev[b]&&prev[b].a==a?1.5:0)-(prev[b]&&Math.abs(sd(prev[b].a-a))<4?K.hy:0)+L*.1;
        if(score<best.score)best={score,b,a,L,cost:n*10,eye,lid} }
      return best };
    const reach=b=>sp.some(s=>s.until>12&&(inv[s.b]?s.b==b+1:s.b<b&&!R7.some(x=>inv[x]&&x>s.b&&x<b)));
    const V=R7.map(b=>pick(b,(reach(b)?K.eye:K.eyeHard)+now*K.grow));
    if(V.some(v=>v.a===undefined)) return;
    let spare=th()-V.reduce((s,v)=>s+v.cost,0)-K.wait;
    for(const b of R7) if(V[b].eye){const v=pick(b,999); if(!v.eye&&v.cost-V[b].cost<=spare&&last?.eyeAt?.[b]!==true){spare-=v.cost-V[b].cost;V[b]=v}}
    prev=V;
    const ends=k=>[[m(V[k].a-1),-1],[m(V[k].a+V[k].L),1]], asleep=(k,c)=>eyesIn[k].find(e=>Math.abs(sd(e.c-c))<2);
    if(kept&&!ends(kept.b).some(e=>e[0]==kept.c)){kept=null;if(lens){play(['lens']);lens=null}}
    if(!kept) for(const k of R7) for(const [c,dir] of ends(k)) if(ph[k][c]==3&&!asleep(k,c)&&!(spurned?.b==k&&spurned.c==c))kept={b:k,c,dir};
    const inV=(b,c)=>m(c-V[b].a)<V[b].L;
    for(const v of V){ let r=[],cur=null; for(let i=0;i<v.L;i++){const c=m(v.a+i); if(ph[v.b][c]!=2){cur=null;continue} if(cur&&cur.al==al(v.b,c))cur.n++; else r.push(cur={al:al(v.b,c),n:1,c})}
      v.runs=r; v.main=r.reduce((x,y)=>y.n>x.n?y:x,{n:0,al:0,c:v.a}); v.al=v.main.al; v.whole=v.main.n>=8 }
    // A Dark band is looked at through the Lens, for its price, before anything is done by its alignments.
    const peek=b=>{ if(has(b,'dark')&&!peeked&&!lens&&th()>=5){peeked=play(['lens',b,V[b].main.c]);play(['lens']);dam=null} };
    const cash=()=>th()-(kept&&!lens&&!kept.going?5:0);
    const fill=b=>{ peek(b); const v=V[b]; for(let i=0;i<v.L;i++){const c=m(v.a+i); if(ph[b][c]<2&&cash()>=10&&play(['weave',b,c,v.al])){ph[b][c]=2;v.cost-=10}} };
    const dark=R7.find(b=>has(b,'dark')), build=V.reduce((s,v)=>s+v.cost,0)+(dark!==undefined&&!peeked?5:0);
    // 2. For each place of the break: the cheapest lengthening and combing that lets snaps align the rest.
    const follow=(L,b,k,loop)=>{ const o=pv(b),i=nx(b); let f=-1,l=L[b]*8-b;
      if((loop||o!=k)&&L[o]*8-o>l){f=o;l=L[o]*8-o} if((loop||b!=k)&&L[i]*8-i>l)f=i; return f };
    const alignFor=(k,exts,direct)=>{ const cum=[]; let s=0; for(let i=1;i<=B;i++){const b=(k+i)%B;cum[b]=s;s+=off[b]}
      let best={score:INF};
      for(const x of exts){ const xc=10*x.reduce((a,b)=>a+b); if(xc>=best.score)continue;
        const L=R7.map(b=>V[b].L+x[b]), S=L.map((l,b)=>(kept?kept.b==k&&!kept.going:!direct)&&b==nx(k)?l-2:l), f=R7.map(b=>follow(S,b,k)), roots=R7.filter(b=>f[b]<0);
        for(const r of roots){ const g=V[r].al-cum[r]; let cost=xc; for(const q of roots)cost+=2*(V[q].whole||V[q].eye?V[q].L:V[q].main.n)*Math.abs(d8(g+cum[q]-V[q].al));
          if(!direct&&f[nx(k)]>=0&&V[nx(k)].runs.some(r=>r.al!=m8(g)))cost+=4*Math.max(...V[nx(k)].runs.map(r=>Math.abs(d8(g-r.al))));
          if(cost>=best.score)continue;
          const dep=b=>f[b]<0?0:(dep(f[b])||m8(g+cum[b])!=V[b].al||V[b].runs.some(r=>r.al!=V[b].al))?dep(f[b])+1:0, depth=Math.max(...R7.map(dep));
          const score=cost+depth*3; if(score<best.score)best={score,cost,x,L,f,depth,want:R7.map(b=>m8(g+cum[b])),loose:R7.every(b=>follow(L,b,k)==f[b])&&follow(L,k,k,1)!=nx(k)&&follow(L,nx(k),k,1)!=k} } }
      return best };
    const akey=V.map(v=>[v.L,v.al,v.main.n,v.runs.length,!!v.eye]).join()+kept?.b+!kept?.going; if(acache.key!=akey)acache={key:akey,A:R7.map(k=>alignFor(k,EXT))};
    const A=acache.A, amin=Math.min(...A.map(a=>a.cost)), need=build+(kept?A[kept.b].cost+(lens?0:5):15+amin);
    // 3. Geometry: rel[b] lists each pos[b+1]-pos[b] at which the two voices touch, clear of gazes.
    const seam=b=>b==6?3:0, below=(b,c,r)=>m(c+seam(b)-r);
    const clear=(b,r,skip)=>{ const n=nx(b);
      for(const e of eyesIn[b]) if(e!=V[b].eye&&e!=skip&&inV(n,below(b,e.c,r)))return false;
      if(kept?.b==n){const c=kept.c+kept.dir+r-seam(b);for(let j=-2;j<3;j++)if(inV(b,c+j))return false}
      for(const e of eyesIn[n]) if(e!=V[n].eye&&e!=skip){const c=e.c+r-seam(b);for(let j=-2;j<3;j++)if(inV(b,c+j))return false} return true };
    const touch=(b,r)=>{const a=below(b,V[b].a,r),n=V[nx(b)];return m(a-n.a)<n.L||m(n.a-a)<V[b].L};
    const ALL=Array.from({length:N},(_,i)=>i), rel=R7.map(b=>ALL.filter(r=>touch(b,r)&&clear(b,r)));
    // The same, with a storm kept under the Lens at column c of band k.
    const relFor=(k,c,dir,skip)=>{ const rl=[...rel],n=nx(k),u=V[n],o=pv(k);
      rl[k]=ALL.filter(r=>clear(k,r,skip)&&!eyesIn[n].some(e=>e!=V[n].eye&&Math.abs(sd(e.c-below(k,c,r)))<3)&&inV(n,below(k,c,r))&&(!touch(k,r)||A[k].loose&&(kept?.going||!inV(n,below(k,c+dir,r)))));
      rl[o]=ALL.filter(r=>touch(o,r)&&clear(o,r,skip)&&!eyesIn[o].some(e=>e!=V[o].eye&&below(o,e.c,r)==c)&&![-2,-1,0,1,2].some(j=>inV(o,c+dir+r-seam(o)+j)));
      rl[n]=rel[n].filter(r=>{const a=below(n,u.a+(dir>0?2:0),r),z=V[nx(n)];return m(a-z.a)<z.L||m(z.a-a)<u.L-2}); return rl };
    const UC=R7.map(b=>Float64Array.from(ALL,p=>TC[b][m(p-pos[b])]));
    // Where a fall ends, with the bands at P.
    let site=R7.map(()=>[]); const nosite=site;
    const fall=(s,P,path)=>{ let b=s.b,x=s.c+P[b],tor=false; const up=inv[b];
      for(let i=0;i<15;i++){ const c=m(x-P[b]);
        for(const e of eyes){ let d; if(e.b==b){d=Math.abs(sd(c-e.c));if(d>1)continue} else if(e.b==nx(b)){d=Math.abs(sd(x+seam(b)-P[e.b]-e.c));if(d>2)continue} else if(e.b==pv(b)){d=sd(x-seam(e.b)-P[e.b]-e.c);if(d)continue} else continue;
          return i&&!d&&!e.lens?{eye:e,tor,i}:null }
        path?.push([b,c]); if(i&&!tor&&site[b][c]&&s.until>8)return {b,c,tor,i,site:site[b][c]};
        if(i&&ph[b][c]>=2)return {b,c,tor,i}; if(i&&inv[b])return null;
        if(up){ if(i||!b)return null; b-- } else { if(b==6){if(tor)return null;tor=true;x+=3} b=nx(b) } }
      return null };
    const flow=P=>sp.map(s=>fall(s,P)), F0=flow(pos);
    // Torrent that would tear the finished loop is dammed with the Lens.
    const guard=()=>{ if(lens||th()<5)return; const bad=sp.filter((s,i)=>{const f=F0[i];return f&&f.tor&&!f.eye&&s.from<=1&&s.until>2&&(held?s.from+f.i<12-held:1)&&(inV(f.b,f.c)||kept?.b==f.b&&kept.c==f.c)&&dam?.key!=s.b+':'+s.c});
      if(!bad.length||dam&&now-dam.t<4)return; const s=bad[0], path=[]; fall(s,pos,path);
      const used=(b,c)=>inV(b,c)||ph[b][m(c)]==3, up=(b,c)=>c+pos[b]-pos[pv(b)]-seam(pv(b)), dn=(b,c)=>c+pos[b]+seam(b)-pos[nx(b)];
      for(const [b,c] of path.slice(0,-1).reverse()) for(const [e,x] of [[b,c],[b,c-1],[b,c+1],...[-2,-1,0,1,2].map(j=>[nx(b),dn(b,c)+j]),[pv(b),up(b,c)]])
        if(![-1,0,1].some(j=>used(e,x+j))&&![-2,-1,0,1,2].some(j=>used(pv(e),up(e,x)+j))&&!used(nx(e),dn(e,x))&&play(['lens',e,m(x)])){dam={key:s.b+':'+s.c,t:now};return} };
    if(held){ guard(); return }
    // 4. The ending: a storm at one end of a voice, touching the next voice.
    let plan=null;
    const lidLeft=Math.min(99,...V.map(v=>v.lid&&!F0.some((f,i)=>f&&f.b==v.b&&inV(f.b,f.c)&&!sp[i].from)?v.lid.left:99));
    const D=R7.map(()=>new Float64Array(N)), PA=R7.map(()=>new Int8Array(N));
    const solve=(s0,rl,allow,cap)=>{ let best=null;
      for(let j=0;j<N;j++){ const p0=m(pos[s0]+(j&1?(j+1)/2:-j/2)); if(UC[s0][p0]>=cap)continue; D[0].fill(INF); D[0][p0]=UC[s0][p0]; let alive=true;
        for(let i=1;i<B&&alive;i++){ const a=(s0+i-1)%B,b=nx(a),d=D[i],e=D[i-1],u=UC[b],rs=rl[a]; d.fill(INF); alive=false;
          for(let p=0;p<N;p++){ if(e[p]>=cap)continue; for(let z=0;z<rs.length;z++){let q=p+rs[z];if(q>=N)q-=N;const c=e[p]+u[q]; if(c<d[q]&&c<cap&&(!allow||allow(b,q,p0))){d[q]=c;PA[i][q]=p;alive=true}} } }
        if(alive) for(const r of rl[pv(s0)]){ let q=m(p0-r); if(D[6][q]<cap){cap=D[6][q];const P=[];for(let i=6;i>=0;i--){P[(s0+i)%B]=q;q=PA[i][q]} best={P,T:cap}} } }
      return best };
    const open=V.filter(v=>v.eye).length;
    if(!open&&need-th()<=K.slack+(kept?25:10)){
      const opts=[];
      for(const k of R7) for(const c of [m(V[k].a-1),m(V[k].a+V[k].L)]){
        if(kept&&(kept.b!=k||kept.c!=c))continue;
        if(ph[k][c]==3){ const e=eyesIn[k].find(e=>Math.abs(sd(e.c-c))<2), isLone=lone&&lone.b==k&&lone.c==c;
          for(const br of [k,pv(k)]){ if(!e){ if(br==k)opts.push({k,c,br,life:999,fee:0,delay:0}) }
            else for(const s of sp) if(s.b<k-1&&!inv[s.b])opts.push({k,c,br,s,aim:e.c,skip:e,fee:0,delay:6}) } }
        else if(ph[k][c]<2&&ph[k][m(c+(c==m(V[k].a-1)?-1:1))]<2&&!eyesIn[k].some(e=>Math.abs(sd(e.c-c))<2)) for(const s of sp) if(inv[s.b]?s.b==k+1&&false:s.b<k)opts.push({k,c,br:k,s,aim:c,fee:10,delay:7}) }
      for(const o of opts){ const {k,c,br,s}=o, a=A[br]; if(o.skip)continue; if(s&&R7.some(x=>inv[x]&&x>s.b&&x<k))continue;
        o.key=[k,c,br,s?.b,s?.c].join(); o.need=build+o.fee+a.cost; const short=Math.max(0,o.need-th()), money=short/K.rate;
        const extra=o.delay+(th()>o.need+30?.3:1)*K.mw*o.need+short*.5-(last?.key==o.key?K.stick:0), casc=a.depth*K.casc;
        const dl=s?s.until-(o.skip?6:8):o.life; if(money>dl)continue;
        let cap=Math.min(s?K.far-casc+1:INF,dl-Math.max(0,casc-3)+1,(plan?plan.score:INF)-extra-casc); if(cap<=0)continue;
        const rl=o.skip?R7.map(b=>b==k||b==pv(k)?ALL.filter(r=>touch(b,r)&&clear(b,r,o.skip)):rel[b]):[...rel];
        rl[br]=ALL.filter(r=>clear(br,r,o.skip)&&(br==k?inV(nx(k),below(k,c,r)):inV(br,c+r-seam(br)))&&(a.loose||!touch(br,r)));
        if(!s||!a.loose){ const z=relFor(k,c,c==m(V[k].a-1)?-1:1); if(!s)R7.forEach(b=>rl[b]=z[b]) }
        const allow=s&&((b,q,p0)=>{ if(b<=s.b||b>k)return true; const x=m(s.c+p0-q);
          for(const e of eyesIn[b]) if(e!=o.skip&&Math.abs(sd(e.c-x))<3)return false;
          return b==k?x==o.aim:ph[b][x]<2&&!inV(b,x) });
        const r=solve(s?s.b:k,rl,allow,cap); if(!r)continue;
        if(s){const f=fall(s,r.P); if(o.skip?f?.eye!=o.skip:(!f&&!sp.length)||(f&&f.i<=k-s.b)||eyes.some(e=>e.b==s.b&&Math.abs(sd(e.c-s.c))<2))continue}
        const t=Math.max(r.T+casc,money,s?s.from:0), score=t+extra+Math.max(0,t+o.delay-lidLeft)*K.late+(t+o.delay>lidLeft?8:0);
        if(!plan||score<plan.score)plan={...o,...r,score,t,short,a,rl,allow} }
      if(plan&&plan.s&&plan.t>K.far)plan=null;
      const pay=(plan?flow(plan.P):[]).filter((f,i)=>f&&!f.eye&&!f.tor&&inV(f.b,f.c)&&!V[f.b].cost&&!sp[i].from&&sp[i].until>5).length;
      if(plan&&!lone&&plan.short>plan.T*K.st+pay*K.sp+(last?.key==plan.key&&plan.T?6:0))plan=null;
      if(rest>K.rest&&!kept?.going){broke=Math.min(th()+20,120);rest=0} if(th()<broke)plan=null; else broke=0;
    }
    // 5. What a position is worth: pay, shut eyes and torn weave.
    const lam=K.lam*Math.max(K.floor,Math.min(1,(need+25-th())/35)), I=(a,z)=>z>a?K.H*(Math.exp(-a/K.H)-Math.exp(-z/K.H)):0;
    const wake=new Map();
    const worth=(F,t0,Fold)=>{ let v=0,got=0,paid=0;
      for(let i=0;i<sp.length;i++){ const f=F[i],s=sp[i]; if(!f)continue; const o=Fold[i], same=o&&o.eye==f.eye&&o.b==f.b&&o.c==f.c, a=Math.max(same?0:t0,s.from);
        if(a>=s.until)continue;
        if(f.site||f.eye&&wake.has(f.eye)&&!f.tor){ if(s.until-a>=8+(same?0:f.i)&&!paid){paid=1;v+=(f.site??wake.get(f.eye))*Math.exp(-a/K.H)} continue }
        if(lone&&f.b==lone.b&&f.c==lone.c){ if(same)v+=100; continue }
        if(f.eye){ const b=f.eye.b; if(V[b].eye==f.eye&&(s.until-a>=7||same&&!s.from)&&!(got>>b&1)){got|=1<<b; v+=K.EB*Math.exp(-a/K.H)*(f.tor?.7:1)+(f.tor?0:lam*.75*I(a+6,s.until))} continue }
        if(!inV(f.b,f.c))continue; const u=V[f.b];
        if(u.lid&&!(got>>f.b&1)&&a+f.i<u.lid.left){got|=1<<f.b; v+=K.lid*Math.min(1,(Math.min(s.until,a+15)+36-u.lid.left)/40)*Math.exp(-a/K.H)*(f.tor?.15:1)}
        if(f.tor){ if(s.until-a>3)v-=K.tear*Math.exp(-a/8); continue }
        const rate=(u.L>=8&&!u.eye?(u.cost<=th()?(u.cost?.7:.75):.3):.15)*(has(f.b,'brittle')?2:1);
        v+=lam*rate*I(a,s.until) }
      return v };
    const spoils=b=>lone&&now-lone.t<6&&(b>=lone.from&&b<=lone.b||eyesIn[b].length&&b>=lone.from-1&&b<=lone.b+1);
    const go=(b,p)=>play(['turn',b,TD[b][m(p-pos[b])]]);
    const feed=()=>F0.forEach((f,i)=>{ if(f&&!f.eye&&!f.tor&&sp[i].from<4&&sp[i].until>4&&inV(f.b,f.c)&&V[f.b].cost&&V[f.b].cost<=cash()&&!V[f.b].eye)fill(f.b) });
    if(K.debug)console.log(now,'th',th(),'need',need,'V',V.map(v=>v.L+(v.eye?'E':'')+(v.lid?'l'+v.lid.left:'')+(v.cost?'$'+v.cost:'')+':'+v.al).join(' '),plan?`plan ${plan.key} T${plan.T} need${plan.need} d${plan.a.depth} x${plan.a.x.join('')} w${plan.a.want.join('')} ${plan.life??''}`:'',lone?'lone':'',kept?'K'+kept.b+(lens?'L':'')+(kept.going?'G':''):'');
    if(plan){ let wetting=null; last=plan; const {P,a,k,c,s}=plan; if(dark!==undefined)peek(dark); feed();
      // Within the plan's slack, prefer places that pay and that torrent misses.
      const rate=X=>{const T=R7.reduce((t,b)=>t+UC[b][X[b]],0);return K.pw*worth(flow(X),T*.6,F0)-T};
      if(!lone&&!kept?.going&&(plan.T||a.depth>1||plan.short)){ let cur=rate(P); for(const b of R7) if((!s||b<s.b||b>k)&&(P[b]!=pos[b]||now-nudged[b]>12)) for(const r of plan.rl[pv(b)]){ const q=m(P[pv(b)]+r); if(q==P[b]||!plan.rl[b].includes(m(P[nx(b)]-q)))continue;
        const X=[...P];X[b]=q; const v=rate(X); if(v>cur+1){cur=v;P[b]=q} } plan.T=R7.reduce((t,b)=>t+UC[b][P[b]],0) }
      // A shut eye that would open before the loop closes gets a drop first.
      if(!lone&&!kept?.going) for(const v of V.filter(v=>v.lid&&v.lid.left<Math.min(K.lidw,plan.t+a.depth*2+2)).sort((x,y)=>x.lid.left-y.lid.left)){
        const wets=(F,t)=>F.some((f,i)=>f&&!f.eye&&f.b==v.b&&inV(f.b,f.c)&&Math.max(t,sp[i].from)+f.i+1<v.lid.left&&sp[i].until>t+2&&sp[i].from<t+5);
        if(wets(F0,0)){wetting=wets;continue} let bb=null;
        for(const b of R7){ const X=[...pos]; for(let p=0;p<N;p++){ const t=UC[b][p], cost=t+TC[b][m(P[b]-p)]-UC[b][P[b]]; if(!t||t>=v.lid.left||cost>=(bb?bb.cost:K.lidc))continue; X[b]=p; if(wets(flow(X),t))bb={b,p,cost} } }
        if(bb&&(bb.cost<3||v.lid.left<UC[bb.b][bb.p]+K.lidm)){go(bb.b,bb.p);return} }
      const todo=R7.filter(b=>P[b]!=pos[b]), set=b=>P[b]==pos[b], settled=b=>set(b)&&set(nx(b))&&set(pv(b));
      const comb=(b,r)=>{const d=d8(a.want[b]-r.al); if(!d||cash()<2*r.n*Math.abs(d)||C.frozen[id(b,r.c)]&&!(r.c=[...Array(r.n).keys()].map(j=>m(r.c+j)).find(j=>!C.frozen[id(b,j)])??0))return false; for(let i=0;i<Math.abs(d);i++)play(['comb',b,r.c,Math.sign(d)]); if(r==V[b].main)V[b].al=a.want[b]; r.al=a.want[b]; return true};
      let changed=false;
      for(const b of R7){ const v=V[b];
        if(a.f[b]<0&&(settled(b)||v.cost&&set(b))&&v.al!=a.want[b])comb(b,v.main);
        if(v.cost&&v.cost<=cash()&&(a.f[b]<0?v.al==a.want[b]:set(b)||plan.T<8))fill(b);
        if(!v.cost&&plan.T<16) for(let i=0;i<a.x[b];i++){
          const safe=q=>{ if(ph[b][q]>=2||C.frozen[id(b,q)]||b==pv(k)&&Math.abs(sd(q+P[b]+seam(b)-P[k]-c-(kept?.dir??0)))<3||b==nx(k)&&m(q+P[b]-seam(k)-P[k]-c+(kept?.dir??0))==0&&!a.loose||b==k&&q==c||s&&b>=s.b&&b<k&&m(q+P[b])==m(s.c+P[s.b]))return 0;
            if(!a.loose&&(b==plan.br&&inV(nx(b),below(b,q,P[nx(b)]-P[b]))||pv(b)==plan.br&&inV(pv(b),q+P[b]-P[pv(b)]-seam(pv(b)))))return 0; return ph[b][m(q-1)]==2&&ph[b][m(q+1)]==2?1:2 };
          const l=m(v.a-1),r=m(v.a+v.L),q=safe(l)>safe(r)||!safe(r)&&(ph[b][r]>=2||C.frozen[id(b,r)])?l:r;
          if((safe(q)||!todo.length&&ph[b][q]<2)&&cash()>=10&&play(['weave',b,q,v.al])){ph[b][q]=2;if(q==l)v.a=l;v.L++;changed=true} else {a.blocked=true;break} } }
      // Spare thread hurries the snaps along.
      const owed=()=>V.reduce((t,v)=>t+v.cost+(a.f[v.b]<0?2*v.main.n*Math.abs(d8(a.want[v.b]-v.al)):0),0)+(lens&&a.f[nx(k)]>=0?4*Math.max(0,...V[nx(k)].runs.map(r=>Math.abs(d8(a.want[nx(k)]-r.al)))):0)+plan.fee+(changed?0:10*a.x.reduce((x,y)=>x+y));
      const wrong=b=>V[b].runs.some(r=>r.al!=a.want[b]), lag=b=>(a.f[b]<0?0:lag(a.f[b]))+(wrong(b)||a.f[b]>=0&&lag(a.f[b])?1:0);
      if(!todo.length&&!a.x.some(Boolean)&&V.every(v=>!v.cost)){ const all=V.flatMap(v=>v.runs.map(r=>[v.b,r]));
        if(all.reduce((t,[b,r])=>t+2*r.n*Math.abs(d8(a.want[b]-r.al)),plan.fee)<=cash()&&!lone){ if(lens){play(['lens']);lens=null;kept.going=now} for(const [b,r] of all)if(V[b].runs.length==1||b==nx(k)||rest>0)comb(b,r) } }
      if(!todo.length){ rest++;
        // A voice in two pieces that will not snap together: comb the lesser piece to the greater.
        if(rest>6) for(const v of V) if(!v.cost&&v.runs.length>1&&v.b!=nx(k)&&v.al!=a.want[v.b]) for(const r of v.runs){ const d=d8(v.al-r.al); if(d&&r.n*Math.abs(d)<v.main.n*Math.abs(d8(a.want[v.b]-v.al))&&cash()>=2*r.n*Math.abs(d)){for(let i=0;i<Math.abs(d);i++)play(['comb',v.b,r.c,Math.sign(d)]);return} }
        if(!a.x.some(Boolean)) for(let n=0;n<3;n++) for(const b of R7) if(wrong(b)&&(a.f[b]<0||!wrong(a.f[b]))&&(Math.max(...R7.map(lag))>1||rest>6||V[b].runs.length>1)) for(const r of V[b].runs) if(th()-owed()>=2*r.n*Math.abs(d8(a.want[b]-r.al)))comb(b,r) } else rest=0;
      const lg=Math.max(...R7.map(lag));
      if(kept&&!todo.length&&!lone){ const n=V[nx(k)], bits=n.runs.filter(r=>r.al!=a.want[n.b]), due=n.cost+bits.reduce((t,r)=>t+2*r.n*Math.abs(d8(a.want[n.b]-r.al)),0);
        if(V.every(v=>v==n||!v.cost&&!wrong(v.b))&&(due<=th()||!n.cost&&rest>14&&!has(k,'dark')&&life(kept)>7)){ if(lens){play(['lens']);lens=null} kept.going??=now; for(const r of bits)comb(n.b,r); if(n.cost)fill(n.b) } else kept.going=null }
      if(!todo.length&&(kept?kept.going||lone:lg<2))guard();
      if(plan.fee&&!s.from&&R7.every(b=>b<s.b||b>k||set(b))&&owed()<=th()&&!changed&&(lg?plan.T+lg*6<=(s.until<11?12:10):plan.T<=10)){
        if(ph[k][c]==1){ let x=m8(a.want[nx(k)]-off[k]); while(x==V[k].al||x==a.want[k])x=m8(x+1); if(play(['weave',k,c,x])){lone={b:k,c,t:now,from:s.b};kept={b:k,c,dir:c==m(V[k].a-1)?-1:1}} }
        else if(plan.T>2&&!last.waited&&seen!=plan.key){seen=plan.key;return} }
      if(todo.length){ let bb,bv=-INF; const dep=b=>a.f[b]<0?0:1+dep(a.f[b]);
        for(const b of todo){ if(spoils(b))continue; const X=[...pos];X[b]=P[b]; const FX=flow(X); if(wetting&&!wetting(FX,0))continue; if(lone&&!FX.some((f,i)=>f&&f.b==lone.b&&f.c==lone.c&&!sp[i].from)&&now-lone.t<6)continue; let v=worth(FX,UC[b][P[b]],F0)*.5-(kept&&b==nx(k)?5:0)-dep(b)*a.depth*.7+(s&&b>=s.b&&b<=k?(plan.skip?(plan.T>18?-9:3):3):0); if(v>bv){bv=v;bb=b} } if(bb!==undefined){nudged[bb]=now+UC[bb][P[bb]];go(bb,P[bb])} }
      return }
    // 6. No ending yet: make the turn worth most, counting how far it leaves the voices from a loop.
    feed(); rest=0; for(const v of V) if(v.cost&&!v.eye&&v.runs.length>1&&v.cost<=30&&cash()>=v.cost+K.early+(kept?0:15))fill(v.b);
    if(kept)kept.going=null; if(dam){play(['lens']);dam=null}
    // A storm is made at a voice's end as soon as a fall can be had there, or woken if one sleeps there.
    if(!kept){ const sk=pos.join()+rel.join('|'); if(scache.key!=sk)scache={key:sk,T:solve(0,rel,null,150)?.T??99}; site=R7.map(()=>[]); const urge=K.SB*Math.min(1.5,Math.max(K.uf,1-(need-th()-20)/80));
      for(const k of R7) for(const [c,dir] of ends(k)){ let v=urge-K.sk*(A[k].cost-amin); const e=asleep(k,c); if(v<=0||!(ph[k][c]==3&&e)&&(ph[k][c]>=2||th()<K.sres)||!sp.some(s=>s.b<k&&s.until>8))continue;
        v-=K.sa*((scache[k+':'+c]??=solve(k,relFor(k,c,dir,e),null,scache.T+30)?.T??INF)-scache.T-6); if(v<=0)continue;
        if(ph[k][c]==3&&e)wake.set(e,v+8); else if(ph[k][c]<2&&ph[k][m(c+dir)]<2&&!e&&th()>=K.sres+(dark!==undefined&&!peeked?5:0)&&!V[k].eye)site[k][c]=v }
      flow(pos).forEach((f,i)=>F0[i]=f);
      for(let i=0;i<sp.length;i++){ const f=F0[i]; if(f?.site&&!sp[i].from&&!kept&&sp[i].until+f.i>=8){ if(ph[f.b][f.c]!=1){ if(now-(last?.since??now)<f.i+2){last={since:last?.since??now};return} continue }
        if(dark!==undefined)peek(dark); if(play(['weave',f.b,f.c,m8(V[f.b].al+1)])){lone={b:f.b,c:f.c,t:now,from:sp[i].b};kept={b:f.b,c:f.c,dir:f.c==m(V[f.b].a-1)?-1:1};return} } } }
    const key=pos.join()+V.map(v=>v.a+':'+v.L+!!v.eye).join()+sp.length+(now>>2); if(last?.idle==key)return;
    if(kept)relFor(kept.b,kept.c,kept.dir).forEach((r,b)=>rel[b]=r);
    const mkey=pos.join()+rel.join('|'), fresh=mcache.key!=mkey; if(fresh)mcache={key:mkey,M:R7.map(()=>new Float64Array(N).fill(INF)),base:solve(0,rel,null,150)};
    if(kept&&!lone&&!mcache.base&&!open){ spurned=kept; kept=null; play(['lens']); lens=null }
    const {M,base}=mcache, G=R7.map(()=>new Float64Array(N)), cap=base?base.T+8:0;
    for(let p0=0;p0<N&&base&&fresh;p0++){ if(Math.abs(sd(p0-base.P[0]))>3&&(p0-pos[0])%3)continue; D[0].fill(INF);D[0][p0]=0; G[6].fill(INF); for(const r of rel[6])G[6][m(p0-r)]=0;
      for(let b=1;b<B;b++){ const d=D[b].fill(INF),e=D[b-1],rs=rel[b-1]; for(let p=0;p<N;p++){const c=e[p]+UC[b-1][p]; if(c<cap)for(let z=0;z<rs.length;z++){let q=p+rs[z];if(q>=N)q-=N;if(c<d[q])d[q]=c}} }
      for(let b=5;b>=0;b--){ const d=G[b].fill(INF),e=G[b+1],rs=rel[b]; for(let p=0;p<N;p++){const c=e[p]+UC[b+1][p]; if(c<cap)for(let z=0;z<rs.length;z++){let q=p-rs[z];if(q<0)q+=N;if(c<d[q])d[q]=c}} }
      for(const b of R7)for(let p=0;p<N;p++)M[b][p]=Math.min(M[b][p],D[b][p]+G[b][p]) }
    const v0=worth(F0,0,F0), cands=[];
    for(const b of R7){ const X=[...pos]; for(let p=0;p<N;p++){ if(p==pos[b]||UC[b][p]>26||spoils(b))continue; X[b]=p; const t=UC[b][p]; let as=0;
      if(base){as=INF;for(let q=0;q<N;q++)as=Math.min(as,M[b][q]+TC[b][m(q-p)]);as=Math.min(as-base.T,t)}
      cands.push({b,p,t,as,v:worth(flow(X),t,F0)-v0-K.asm*as-K.tau*t}) } }
    // Of the turns that gain, the quickest gain goes first.
    let best=null; for(const c of cands){ c.r=c.v/(c.t+K.pair); if(c.v>.05&&(!best||c.r>best.r))best=c }
    const eyeAt=R7.map(b=>F0.some((f,i)=>f&&f.eye&&f.eye==V[b].eye&&sp[i].from<5));
    last={eyeAt,idle:best?null:key}; if(best){ if(K.debug)console.log('   turn',best.b,best.t,best.v.toFixed(1),'asm',base?.T); go(best.b,best.p) }
  }};
}
