var R0=Object.defineProperty;var O=(e,t)=>R0(e,"name",{value:t,configurable:!0});export const id=4455,ids=[4455],modules={79951:(e=>{var t=34028234663852886e22;e.exports=t}),74322:(e=>{var t=.9189385332046728;e.exports=t}),33975:(e=>{var t=5e-324;e.exports=t}),96515:(e=>{var t=1.4142135623730951;e.exports=t}),99418:((e,t,r)=>{var a=r(80989);e.exports=a}),80989:((e,t,r)=>{var a=r(86523),s=r(49827),v=r(15478),E=r(86862),L=6123233995736766e-32;function l(f){var n;return a(f)?NaN:f<-1||f>1?NaN:f>.5?2*s(v(.5-.5*f)):(n=E-s(f),n+=L,n+=E,n)}O(l,"acos"),e.exports=l}),80119:((e,t,r)=>{var a=r(44306);e.exports=a}),44306:((e,t,r)=>{var a=r(86523),s=r(15478),v=r(51550),E=r(50469),L=r(81475),l=r(54801),f=r(29945),n=r(55733),o=r(95917),i=r(98097),c=.08913147449493408,p=2.249481201171875,d=.807220458984375,I=.9399557113647461,A=.9836282730102539;function m(N){var g,B,R,S,F;return a(N)?NaN:N===0?E:N===2?L:N===1?0:N>2||N<0?NaN:(N>1?(g=-1,R=2-N):(g=1,R=N),N=1-R,N<=.5?(S=N*(N+10),F=l(N),g*(S*c+S*F)):R>=.25?(S=s(-2*v(R)),R-=.25,F=f(R),g*(S/(p+F))):(R=s(-v(R)),R<3?(B=R-1.125,F=n(B),g*(d*R+F*R)):R<6?(B=R-3,F=o(B),g*(I*R+F*R)):(B=R-6,F=i(B),g*(A*R+F*R))))}O(m,"erfcinv"),e.exports=m}),54801:(e=>{function t(r){var a,s,v;return r===0?-.0005087819496582806:(r<0?a=-r:a=r,a<=1?(s=-.0005087819496582806+r*(-.008368748197417368+r*(.03348066254097446+r*(-.012692614766297404+r*(-.03656379714117627+r*(.02198786811111689+r*(.008226878746769157+r*(-.005387729650712429+r*(0+r*0)))))))),v=1+r*(-.9700050433032906+r*(-1.5657455823417585+r*(1.5622155839842302+r*(.662328840472003+r*(-.7122890234154284+r*(-.05273963823400997+r*(.07952836873415717+r*(-.0023339375937419+r*.0008862163904564247))))))))):(r=1/r,s=0+r*(0+r*(-.005387729650712429+r*(.008226878746769157+r*(.02198786811111689+r*(-.03656379714117627+r*(-.012692614766297404+r*(.03348066254097446+r*(-.008368748197417368+r*-.0005087819496582806)))))))),v=.0008862163904564247+r*(-.0023339375937419+r*(.07952836873415717+r*(-.05273963823400997+r*(-.7122890234154284+r*(.662328840472003+r*(1.5622155839842302+r*(-1.5657455823417585+r*(-.9700050433032906+r*1))))))))),s/v)}O(t,"evalrational"),e.exports=t}),29945:(e=>{function t(r){var a,s,v;return r===0?-.20243350835593876:(r<0?a=-r:a=r,a<=1?(s=-.20243350835593876+r*(.10526468069939171+r*(8.3705032834312+r*(17.644729840837403+r*(-18.851064805871424+r*(-44.6382324441787+r*(17.445385985570866+r*(21.12946554483405+r*-3.6719225470772936))))))),v=1+r*(6.242641248542475+r*(3.971343795334387+r*(-28.66081804998+r*(-20.14326346804852+r*(48.560921310873994+r*(10.826866735546016+r*(-22.643693341313973+r*1.7211476576120028)))))))):(r=1/r,s=-3.6719225470772936+r*(21.12946554483405+r*(17.445385985570866+r*(-44.6382324441787+r*(-18.851064805871424+r*(17.644729840837403+r*(8.3705032834312+r*(.10526468069939171+r*-.20243350835593876))))))),v=1.7211476576120028+r*(-22.643693341313973+r*(10.826866735546016+r*(48.560921310873994+r*(-20.14326346804852+r*(-28.66081804998+r*(3.971343795334387+r*(6.242641248542475+r*1)))))))),s/v)}O(t,"evalrational"),e.exports=t}),55733:(e=>{function t(r){var a,s,v;return r===0?-.1311027816799519:(r<0?a=-r:a=r,a<=1?(s=-.1311027816799519+r*(-.16379404719331705+r*(.11703015634199525+r*(.38707973897260434+r*(.3377855389120359+r*(.14286953440815717+r*(.029015791000532906+r*(.0021455899538880526+r*(-6794655751811263e-22+r*(28522533178221704e-24+r*-681149956853777e-24))))))))),v=1+r*(3.4662540724256723+r*(5.381683457070069+r*(4.778465929458438+r*(2.5930192162362027+r*(.848854343457902+r*(.15226433829533179+r*(.011059242293464892+r*(0+r*(0+r*0)))))))))):(r=1/r,s=-681149956853777e-24+r*(28522533178221704e-24+r*(-6794655751811263e-22+r*(.0021455899538880526+r*(.029015791000532906+r*(.14286953440815717+r*(.3377855389120359+r*(.38707973897260434+r*(.11703015634199525+r*(-.16379404719331705+r*-.1311027816799519))))))))),v=0+r*(0+r*(0+r*(.011059242293464892+r*(.15226433829533179+r*(.848854343457902+r*(2.5930192162362027+r*(4.778465929458438+r*(5.381683457070069+r*(3.4662540724256723+r*1)))))))))),s/v)}O(t,"evalrational"),e.exports=t}),95917:(e=>{function t(r){var a,s,v;return r===0?-.0350353787183178:(r<0?a=-r:a=r,a<=1?(s=-.0350353787183178+r*(-.0022242652921344794+r*(.018557330651423107+r*(.009508047013259196+r*(.0018712349281955923+r*(.00015754461742496055+r*(460469890584318e-20+r*(-2304047769118826e-25+r*26633922742578204e-28))))))),v=1+r*(1.3653349817554064+r*(.7620591645536234+r*(.22009110576413124+r*(.03415891436709477+r*(.00263861676657016+r*(7646752923027944e-20+r*(0+r*0)))))))):(r=1/r,s=26633922742578204e-28+r*(-2304047769118826e-25+r*(460469890584318e-20+r*(.00015754461742496055+r*(.0018712349281955923+r*(.009508047013259196+r*(.018557330651423107+r*(-.0022242652921344794+r*-.0350353787183178))))))),v=0+r*(0+r*(7646752923027944e-20+r*(.00263861676657016+r*(.03415891436709477+r*(.22009110576413124+r*(.7620591645536234+r*(1.3653349817554064+r*1)))))))),s/v)}O(t,"evalrational"),e.exports=t}),98097:(e=>{function t(r){var a,s,v;return r===0?-.016743100507663373:(r<0?a=-r:a=r,a<=1?(s=-.016743100507663373+r*(-.0011295143874558028+r*(.001056288621524929+r*(.00020938631748758808+r*(14962478375834237e-21+r*(44969678992770644e-23+r*(4625961635228786e-24+r*(-2811287356288318e-29+r*9905570997331033e-32))))))),v=1+r*(.5914293448864175+r*(.1381518657490833+r*(.016074608709367652+r*(.0009640118070051656+r*(27533547476472603e-21+r*(282243172016108e-21+r*(0+r*0)))))))):(r=1/r,s=9905570997331033e-32+r*(-2811287356288318e-29+r*(4625961635228786e-24+r*(44969678992770644e-23+r*(14962478375834237e-21+r*(.00020938631748758808+r*(.001056288621524929+r*(-.0011295143874558028+r*-.016743100507663373))))))),v=0+r*(0+r*(282243172016108e-21+r*(27533547476472603e-21+r*(.0009640118070051656+r*(.016074608709367652+r*(.1381518657490833+r*(.5914293448864175+r*1)))))))),s/v)}O(t,"evalrational"),e.exports=t}),33474:(e=>{var t=[1.9963790515900766,-.0017971032528832887,13129285796384672e-21,-2340875228178749e-22,72291210671127e-22,-3280997607821e-22,19875070901e-21,-1509214183e-21,1375340084e-22,-145728923e-22,17532367e-22,-2351465e-22,346551e-22,-55471e-22,9548e-22,-1748e-22,332e-22,-58e-22];function r(a,s){var v,E,L,l,f;E=0,L=0,v=s+s,f=a;do l=L,L=E,E=v*L-l+t[f],f-=1;while(f>=0);return(E-l)/2}O(r,"chepolsum"),e.exports=r}),28819:((e,t,r)=>{var a=r(5932),s=r(62096),v=r(67711),E=r(80119),L=r(40905),l=r(15478),f=r(66260),n=r(31851),o=r(38008),i=r(6310),c=r(51550),p=r(62385),d=r(79951),I=r(7120),A=r(17841),m=r(40787),N=r(48201),g=r(2469),B=r(72732),R=r(28195),S=a("gammaincinv:compute"),F=.5,z=.3333333333333333,M=.25,G=.2,X=.16666666666666666,j=.08333333333333333,u=.041666666666666664,y=[0,0,0,0,0];function T(h,D,P){var Z,H,w,J,V,W,k,x,a0,U,Q,_,e0,o0,v0,b,u0,K,y0,s0,Y,i0,r0,c0,d0,C,$,h0,L0,I0,p0,g0,O0,m0,E0,n0,q,N0,t0,f0,l0,T0,A0,S0;if(D<F?(J=!0,V=D,T0=-1):(J=!1,V=P,T0=1),t0=0,f(h-1)<1e-4&&(f0=0,J?D<.001?(g0=D*D,h0=g0*D,p0=h0*D,s0=p0*D,y0=s0*D,Y=D+g0*F+h0*z+p0*M+s0*G+y0*X):Y=-c(1-D):Y=-c(P),h===1?(t0=2,m0=Y):(w=v(h),t0=1)),P<1e-30&&h<F&&(f0=0,Y=-c(P*L(h))+(h-1)*c(-c(P*L(h))),t0=1,w=v(h)),h>1&&h<500&&D<1e-80){for(f0=0,W=1/h,Z=1/(h+1),Y=(v(h+1)+c(D))*W,Y=n(Y),o0=Y,N0=0;N0<10;N0++)Y=o0*n(Y*W)*i(1-Y*Z,W);t0=1,w=v(h)}if(k=1/h*(c(D)+v(h+1)),k<c(G*(1+h))&&t0===0&&(l0=n(k),f0=0,i0=h*h,O0=i0*h,L0=O0*h,v0=h+1,Q=v0*v0,U=v0*Q,a0=Q*Q,b=h+2,x=b*b,u0=h+3,y[0]=1,y[1]=1/v0,y[2]=F*(3*h+5)/(Q*b),y[3]=z*(31+8*i0+33*h)/(U*b*u0),y[4]=u*(2888+1179*O0+125*L0+3971*i0+5661*h)/(a0*x*u0*(h+4)),Y=l0*s(y,l0),w=v(h),t0=1),h<10&&t0===0&&(_=l(h)/(N(h)*p),e0=o(.02,_),P<e0&&(f0=0,n0=1-h,C=n0*n0,$=C*n0,K=l(-2/h*c(P/_)),Y=h*m(K),q=c(Y),Y>5?(r0=q*q,c0=r0*q,d0=c0*q,l0=1/Y,y[0]=q-1,y[1]=(3*n0-2*n0*q+r0-2*q+2)*F,y[2]=(24*n0*q-11*C-24*n0-6*r0+12*q-12-9*n0*r0+6*C*q+2*c0)*X,y[3]=(-12*$*q+8.04*n0*r0-114*C*q+(72+36*r0)+(3*d0-72*q+162)*(n0-168*n0*q)-(12*c0+25*$)-(22*n0*c0+36*C*r0+120*C))*j,y[4]=0,Y=Y-q+n0*l0*s(y,l0)):(l0=1/Y,r0=q*q,E0=q-1,A0=q-n0*l0*E0,A0<Y&&(Y-=A0)),w=v(h),t0=1)),f(V-F)<1e-5&&t0===0&&(f0=0,W=1/h,Y=h-z+(.019753086419753086+.007211444248481286*W)*W,w=v(h),t0=1),h<1&&t0===0&&(f0=0,J?Y=n(1/h*(c(V)+v(h+1))):Y=n(1/h*(c(1-V)+v(h+1))),w=v(h),t0=1),t0===0)if(f0=1,W=1/h,l0=E(2*V),K=T0*l0/l(h*F),l0<d)K+=(g(K)+(B(K)+R(K)*W)*W)*W,Y=h*m(K),S0=K,I0=-l(h/I)*n(-F*h*S0*S0)/N(h),H=1/I0;else return S("Warning: Overflow problems in one or more steps of the computation."),NaN;return t0<2&&(m0=A(Y,h,f0,D,P,w,H,J)),m0}O(T,"compute"),e.exports=T}),2469:((e,t,r)=>{var a=r(66260),s=r(51550),v=r(40787),E=r(32556);function L(l){var f;return a(l)<1?E(l):(f=v(l),s(l/(f-1))/l)}O(L,"eps1"),e.exports=L}),72732:((e,t,r)=>{var a=r(51550),s=r(48654),v=r(75356),E=r(45482);function L(l){var f,n;return l<-5?(n=l*l,f=a(-l),(12-n-6*(f*f))/(12*n*l)):l<-2?s(l):l<2?v(l):l<1e3?(n=1/l,E(l)/(-12*l)):-1/(12*l)}O(L,"eps2"),e.exports=L}),28195:((e,t,r)=>{var a=r(51550),s=r(6060),v=r(37086),E=r(94364),L=r(12594),l=r(2924);function f(n){var o,i;return n<-8?(o=n*n,i=a(-n)/n,(-30+n*i*(6*o*i*i-12+o))/(12*n*o*o)):n<-4?s(n)/(n*n):n<-2?v(n):n<2?E(n):n<10?(o=1/n,L(o)/(n*n)):n<100?(o=1/n,l(o)/(n*n)):-a(n)/(12*n*n*n)}O(f,"eps3"),e.exports=f}),48201:((e,t,r)=>{var a=r(31851),s=r(40905),v=r(51550),E=r(79951),L=r(62385),l=r(95324);function f(n){return n>=3?a(l(n)):n>0?s(n)/(a(-n+(n-.5)*v(n))*L):E}O(f,"gamstar"),e.exports=f}),17841:((e,t,r)=>{var a=r(5932),s=r(55479),v=r(66260),E=r(31851),L=r(51550),l=r(79951),f=a("gammaincinv:higher_newton");function n(o,i,c,p,d,I,A,m){var N,g,B,R,S,F,z,M,G,X,j,u,y,T;T=o,j=1,u=1,F=i*i,g=o;do{if(T=o,z=T*T,c===0){if(N=(1-i)*L(T)+T+I,N>L(l))return f("Warning: overflow problems in one or more steps of the computation. The initial approximation to the root is returned."),g;y=E(N)}else y=-A*T;m?(M=s(T,i,!0,!1),B=-y*(M-p)):(G=s(T,i,!0,!0),B=y*(G-d)),y=B,p>1e-120||u>1?(R=.5*(T-i+1)/T,S=(2*z-4*T*i+4*T+2*F-3*i+1)/z,S/=6,o=T+y*(1+y*(R+y*S))):o=T+y,j=v(T/o-1),u+=1,T=o,T<0&&(T=g,u=100)}while(j>2e-14&&u<35);return(j>2e-14||u>99)&&f("Warning: the number of iterations in the Newton method reached the upper limit N=35. The last value obtained for the root is given as output."),X=T||0,X}O(n,"higherNewton"),e.exports=n}),85778:((e,t,r)=>{var a=r(93381);e.exports=a}),40787:((e,t,r)=>{var a=r(66260),s=r(31851),v=r(51550),E=r(62096),L=r(53923),l=r(60454),f=1e-8,n=.08333333333333333,o=.008333333333333333,i=[1,0,0,0,0,0];function c(p){var d,I,A,m,N,g,B,R,S;if(S=p*p*.5,p===0?N=0:p<-1?(R=s(-1-S),N=L(R)):p<1?(R=p,N=l(R)):(R=11+S,g=v(R),N=R+g,R=1/R,d=g*g,I=d*g,A=I*g,m=A*g,i[1]=(2-g)*.5,i[2]=(-9*g+6+2*d)/6,i[3]=-(3*I+36*g-22*d-12)*n,i[4]=(60+350*d-300*g-125*I+12*A)/60,i[5]=-(-120-274*A+900*g-1700*d+1125*I+20*m)*o,N+=g*R*E(i,R)),R=1,p>-3.5&&p<-.03||p>.03&&p<40){R=1,B=N;do N=B*(S+v(B))/(B-1),R=a(B/N-1),B=N;while(R>f)}return N}O(c,"lambdaeta"),e.exports=c}),93381:((e,t,r)=>{var a=r(86523),s=r(28858),v=r(50469),E=r(28819);function L(l,f,n){return a(l)||a(f)?NaN:f<s?NaN:l>1||l<0?NaN:n===!0?l===0?v:l===1?0:E(f,1-l,l):l===0?0:l===1?v:E(f,l,1-l)}O(L,"gammaincinv"),e.exports=L}),53923:(e=>{function t(r){return r===0?0:0+r*(1+r*(1+r*(1.5+r*(2.6666666666666665+r*(5.208333333333333+r*10.8)))))}O(t,"evalpoly"),e.exports=t}),60454:(e=>{function t(r){return r===0?1:1+r*(1+r*(.3333333333333333+r*(.027777777777777776+r*(-.003703703703703704+r*(.0002314814814814815+r*5878894767783657e-20)))))}O(t,"evalpoly"),e.exports=t}),77333:(e=>{function t(r){return r===0?.025721014990011306:.025721014990011306+r*(.08247596616699963+r*(-.0025328157302663564+r*(.0006099292666946337+r*(-.00033543297638406+r*.000250505279903))))}O(t,"evalpoly"),e.exports=t}),76832:(e=>{function t(r){return r===0?.08333333333333333:.08333333333333333+r*(-.002777777777777778+r*(.0007936507936507937+r*-.0005952380952380953))}O(t,"evalpoly"),e.exports=t}),32556:(e=>{function t(r){var a,s,v;return r===0?-.3333333333438:(r<0?a=-r:a=r,a<=1?(s=-.3333333333438+r*(-.2070740359969+r*(-.05041806657154+r*(-.004923635739372+r*-4293658292782e-17))),v=1+r*(.7045554412463+r*(.2118190062224+r*(.03048648397436+r*.001605037988091)))):(r=1/r,s=-4293658292782e-17+r*(-.004923635739372+r*(-.05041806657154+r*(-.2070740359969+r*-.3333333333438))),v=.001605037988091+r*(.03048648397436+r*(.2118190062224+r*(.7045554412463+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),48654:(e=>{function t(r){var a,s,v;return r===0?-.0172847633523:(r<0?a=-r:a=r,a<=1?(s=-.0172847633523+r*(-.0159372646475+r*(-.00464910887221+r*(-.00060683488776+r*-614830384279e-17))),v=1+r*(.764050615669+r*(.297143406325+r*(.0579490176079+r*.00574558524851)))):(r=1/r,s=-614830384279e-17+r*(-.00060683488776+r*(-.00464910887221+r*(-.0159372646475+r*-.0172847633523))),v=.00574558524851+r*(.0579490176079+r*(.297143406325+r*(.764050615669+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),75356:(e=>{function t(r){var a,s,v;return r===0?-.0172839517431:(r<0?a=-r:a=r,a<=1?(s=-.0172839517431+r*(-.0146362417966+r*(-.00357406772616+r*(-.000391032032692+r*249634036069e-17))),v=1+r*(.690560400696+r*(.249962384741+r*(.0443843438769+r*.00424073217211)))):(r=1/r,s=249634036069e-17+r*(-.000391032032692+r*(-.00357406772616+r*(-.0146362417966+r*-.0172839517431))),v=.00424073217211+r*(.0443843438769+r*(.249962384741+r*(.690560400696+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),45482:(e=>{function t(r){var a,s,v;return r===0?.99994466948:(r<0?a=-r:a=r,a<=1?(s=.99994466948+r*(104.649839762+r*(857.204033806+r*(731.901559577+r*45.5174411671))),v=1+r*(104.526456943+r*(823.313447808+r*(3119.93802124+r*3970.03311219)))):(r=1/r,s=45.5174411671+r*(731.901559577+r*(857.204033806+r*(104.649839762+r*.99994466948))),v=3970.03311219+r*(3119.93802124+r*(823.313447808+r*(104.526456943+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),6060:(e=>{function t(r){var a,s,v;return r===0?.0495346498136:(r<0?a=-r:a=r,a<=1?(s=.0495346498136+r*(.0299521337141+r*(.00688296911516+r*(.000512634846317+r*-201411722031e-16))),v=1+r*(.759803615283+r*(.261547111595+r*(.0464854522477+r*.00403751193496)))):(r=1/r,s=-201411722031e-16+r*(.000512634846317+r*(.00688296911516+r*(.0299521337141+r*.0495346498136))),v=.00403751193496+r*(.0464854522477+r*(.261547111595+r*(.759803615283+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),37086:(e=>{function t(r){var a,s,v;return r===0?.00452313583942:(r<0?a=-r:a=r,a<=1?(s=.00452313583942+r*(.00120744920113+r*(-789724156582e-16+r*(-504476066942e-16+r*-535770949796e-17))),v=1+r*(.912203410349+r*(.405368773071+r*(.0901638932349+r*.00948935714996)))):(r=1/r,s=-535770949796e-17+r*(-504476066942e-16+r*(-789724156582e-16+r*(.00120744920113+r*.00452313583942))),v=.00948935714996+r*(.0901638932349+r*(.405368773071+r*(.912203410349+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),94364:(e=>{function t(r){var a,s,v;return r===0?.00439937562904:(r<0?a=-r:a=r,a<=1?(s=.00439937562904+r*(.000487225670639+r*(-.000128470657374+r*(529110969589e-17+r*15716677175e-17))),v=1+r*(.794435257415+r*(.333094721709+r*(.0703527806143+r*.00806110846078)))):(r=1/r,s=15716677175e-17+r*(529110969589e-17+r*(-.000128470657374+r*(.000487225670639+r*.00439937562904))),v=.00806110846078+r*(.0703527806143+r*(.333094721709+r*(.794435257415+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),12594:(e=>{function t(r){var a,s,v;return r===0?-.0011481191232:(r<0?a=-r:a=r,a<=1?(s=-.0011481191232+r*(-.112850923276+r*(1.51623048511+r*(-.218472031183+r*.0730002451555))),v=1+r*(14.2482206905+r*(69.7360396285+r*(218.938950816+r*277.067027185)))):(r=1/r,s=.0730002451555+r*(-.218472031183+r*(1.51623048511+r*(-.112850923276+r*-.0011481191232))),v=277.067027185+r*(218.938950816+r*(69.7360396285+r*(14.2482206905+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),2924:(e=>{function t(r){var a,s,v;return r===0?-.000145727889667:(r<0?a=-r:a=r,a<=1?(s=-.000145727889667+r*(-.290806748131+r*(-13.308504545+r*(199.722374056+r*-11.4311378756))),v=1+r*(139.612587808+r*(2189.01116348+r*(7115.24019009+r*45574.6081453)))):(r=1/r,s=-11.4311378756+r*(199.722374056+r*(-13.308504545+r*(-.290806748131+r*-.000145727889667))),v=45574.6081453+r*(7115.24019009+r*(2189.01116348+r*(139.612587808+r*1)))),s/v)}O(t,"evalrational"),e.exports=t}),95324:((e,t,r)=>{var a=r(67711),s=r(51550),v=r(74322),E=r(28858),L=r(79951),l=r(33474),f=r(77333),n=r(76832),o=.30865217988013566;function i(c){var p;return c<E?L:c<1?a(c+1)-(c+.5)*s(c)+c-v:c<2?a(c)-(c-.5)*s(c)+c-v:c<3?a(c-1)-(c-.5)*s(c)+c-v+s(c-1):c<12?(p=18/(c*c)-1,l(17,p)/(12*c)):(p=1/(c*c),c<1e3?f(p)/(o+p)/c:n(p)/c)}O(i,"stirling"),e.exports=i}),13752:((e,t,r)=>{t=e.exports=r(81427),t.log=v,t.formatArgs=s,t.save=E,t.load=L,t.useColors=a,t.storage=typeof chrome<"u"&&typeof chrome.storage<"u"?chrome.storage.local:l(),t.colors=["lightseagreen","forestgreen","goldenrod","dodgerblue","darkorchid","crimson"];function a(){return typeof window<"u"&&window.process&&window.process.type==="renderer"?!0:typeof document<"u"&&document.documentElement&&document.documentElement.style&&document.documentElement.style.WebkitAppearance||typeof window<"u"&&window.console&&(window.console.firebug||window.console.exception&&window.console.table)||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/firefox\/(\d+)/)&&parseInt(RegExp.$1,10)>=31||typeof navigator<"u"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}O(a,"useColors"),t.formatters.j=function(f){try{return JSON.stringify(f)}catch(n){return"[UnexpectedJSONParseError]: "+n.message}};function s(f){var n=this.useColors;if(f[0]=(n?"%c":"")+this.namespace+(n?" %c":" ")+f[0]+(n?"%c ":" ")+"+"+t.humanize(this.diff),!!n){var o="color: "+this.color;f.splice(1,0,o,"color: inherit");var i=0,c=0;f[0].replace(/%[a-zA-Z%]/g,function(p){p!=="%%"&&(i++,p==="%c"&&(c=i))}),f.splice(c,0,o)}}O(s,"formatArgs");function v(){return typeof console=="object"&&console.log&&Function.prototype.apply.call(console.log,console,arguments)}O(v,"log");function E(f){try{f==null?t.storage.removeItem("debug"):t.storage.debug=f}catch{}}O(E,"save");function L(){var f;try{f=t.storage.debug}catch{}return!f&&typeof process<"u"&&"env"in process&&(f=process.env.DEBUG),f}O(L,"load"),t.enable(L());function l(){try{return window.localStorage}catch{}}O(l,"localstorage")}),81427:((e,t,r)=>{t=e.exports=v.debug=v.default=v,t.coerce=f,t.disable=L,t.enable=E,t.enabled=l,t.humanize=r(28566),t.names=[],t.skips=[],t.formatters={};var a;function s(n){var o=0,i;for(i in n)o=(o<<5)-o+n.charCodeAt(i),o|=0;return t.colors[Math.abs(o)%t.colors.length]}O(s,"selectColor");function v(n){function o(){if(o.enabled){var i=o,c=+new Date,p=c-(a||c);i.diff=p,i.prev=a,i.curr=c,a=c;for(var d=new Array(arguments.length),I=0;I<d.length;I++)d[I]=arguments[I];d[0]=t.coerce(d[0]),typeof d[0]!="string"&&d.unshift("%O");var A=0;d[0]=d[0].replace(/%([a-zA-Z%])/g,function(N,g){if(N==="%%")return N;A++;var B=t.formatters[g];if(typeof B=="function"){var R=d[A];N=B.call(i,R),d.splice(A,1),A--}return N}),t.formatArgs.call(i,d);var m=o.log||t.log||console.log.bind(console);m.apply(i,d)}}return O(o,"debug"),o.namespace=n,o.enabled=t.enabled(n),o.useColors=t.useColors(),o.color=s(n),typeof t.init=="function"&&t.init(o),o}O(v,"createDebug");function E(n){t.save(n),t.names=[],t.skips=[];for(var o=(typeof n=="string"?n:"").split(/[\s,]+/),i=o.length,c=0;c<i;c++)o[c]&&(n=o[c].replace(/\*/g,".*?"),n[0]==="-"?t.skips.push(new RegExp("^"+n.substr(1)+"$")):t.names.push(new RegExp("^"+n+"$")))}O(E,"enable");function L(){t.enable("")}O(L,"disable");function l(n){var o,i;for(o=0,i=t.skips.length;o<i;o++)if(t.skips[o].test(n))return!1;for(o=0,i=t.names.length;o<i;o++)if(t.names[o].test(n))return!0;return!1}O(l,"enabled");function f(n){return n instanceof Error?n.stack||n.message:n}O(f,"coerce")}),5932:((e,t,r)=>{typeof process<"u"&&process.type==="renderer"?e.exports=r(13752):e.exports=r(48250)}),48250:((e,t,r)=>{var a=r(52018),s=r(39023);t=e.exports=r(81427),t.init=c,t.log=f,t.formatArgs=l,t.save=n,t.load=o,t.useColors=L,t.colors=[6,2,3,4,5,1],t.inspectOpts=Object.keys(process.env).filter(function(p){return/^debug_/i.test(p)}).reduce(function(p,d){var I=d.substring(6).toLowerCase().replace(/_([a-z])/g,function(m,N){return N.toUpperCase()}),A=process.env[d];return/^(yes|on|true|enabled)$/i.test(A)?A=!0:/^(no|off|false|disabled)$/i.test(A)?A=!1:A==="null"?A=null:A=Number(A),p[I]=A,p},{});var v=parseInt(process.env.DEBUG_FD,10)||2;v!==1&&v!==2&&s.deprecate(function(){},"except for stderr(2) and stdout(1), any other usage of DEBUG_FD is deprecated. Override debug.log if you want to use a different log function (https://git.io/debug_fd)")();var E=v===1?process.stdout:v===2?process.stderr:i(v);function L(){return"colors"in t.inspectOpts?!!t.inspectOpts.colors:a.isatty(v)}O(L,"useColors"),t.formatters.o=function(p){return this.inspectOpts.colors=this.useColors,s.inspect(p,this.inspectOpts).split(`
`).map(function(d){return d.trim()}).join(" ")},t.formatters.O=function(p){return this.inspectOpts.colors=this.useColors,s.inspect(p,this.inspectOpts)};function l(p){var d=this.namespace,I=this.useColors;if(I){var A=this.color,m="  \x1B[3"+A+";1m"+d+" \x1B[0m";p[0]=m+p[0].split(`
`).join(`
`+m),p.push("\x1B[3"+A+"m+"+t.humanize(this.diff)+"\x1B[0m")}else p[0]=new Date().toUTCString()+" "+d+" "+p[0]}O(l,"formatArgs");function f(){return E.write(s.format.apply(s,arguments)+`
`)}O(f,"log");function n(p){p==null?delete process.env.DEBUG:process.env.DEBUG=p}O(n,"save");function o(){return process.env.DEBUG}O(o,"load");function i(p){var d,I=process.binding("tty_wrap");switch(I.guessHandleType(p)){case"TTY":d=new a.WriteStream(p),d._type="tty",d._handle&&d._handle.unref&&d._handle.unref();break;case"FILE":var A=r(79896);d=new A.SyncWriteStream(p,{autoClose:!1}),d._type="fs";break;case"PIPE":case"TCP":var m=r(69278);d=new m.Socket({fd:p,readable:!1,writable:!0}),d.readable=!1,d.read=null,d._type="pipe",d._handle&&d._handle.unref&&d._handle.unref();break;default:throw new Error("Implement me. Unknown stream file type!")}return d.fd=p,d._isStdio=!0,d}O(i,"createWritableStdioStream");function c(p){p.inspectOpts={};for(var d=Object.keys(t.inspectOpts),I=0;I<d.length;I++)p.inspectOpts[d[I]]=t.inspectOpts[d[I]]}O(c,"init"),t.enable(o())}),28566:(e=>{var t=1e3,r=t*60,a=r*60,s=a*24,v=s*365.25;e.exports=function(n,o){o=o||{};var i=typeof n;if(i==="string"&&n.length>0)return E(n);if(i==="number"&&isNaN(n)===!1)return o.long?l(n):L(n);throw new Error("val is not a non-empty string or a valid number. val="+JSON.stringify(n))};function E(n){if(n=String(n),!(n.length>100)){var o=/^((?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|years?|yrs?|y)?$/i.exec(n);if(o){var i=parseFloat(o[1]),c=(o[2]||"ms").toLowerCase();switch(c){case"years":case"year":case"yrs":case"yr":case"y":return i*v;case"days":case"day":case"d":return i*s;case"hours":case"hour":case"hrs":case"hr":case"h":return i*a;case"minutes":case"minute":case"mins":case"min":case"m":return i*r;case"seconds":case"second":case"secs":case"sec":case"s":return i*t;case"milliseconds":case"millisecond":case"msecs":case"msec":case"ms":return i;default:return}}}}O(E,"parse");function L(n){return n>=s?Math.round(n/s)+"d":n>=a?Math.round(n/a)+"h":n>=r?Math.round(n/r)+"m":n>=t?Math.round(n/t)+"s":n+"ms"}O(L,"fmtShort");function l(n){return f(n,s,"day")||f(n,a,"hour")||f(n,r,"minute")||f(n,t,"second")||n+" ms"}O(l,"fmtLong");function f(n,o,i){if(!(n<o))return n<o*1.5?Math.floor(n/o)+" "+i:Math.ceil(n/o)+" "+i+"s"}O(f,"plural")}),85319:((e,t,r)=>{var a=r(43979);function s(v,E,L){var l,f,n,o;return f=E/2,n=1-f,l=v*2,o=a(l,f,n),L&&(L.value=o*o/(l+o*o)),l/(l+o*o)}O(s,"findIBetaInvFromTDist"),e.exports=s}),30177:((e,t,r)=>{var a=r(66260),s=r(83291),v=r(79079),E=r(32974),L=r(83424);function l(f,n,o,i,c,p){var d,I,A,m,N,g,B,R,S,F,z,M,G,X,j,u;X=0,I=!1,g=n,N=s(1,1-c),S=E(1e7*n,1e7),B=0,A=S,m=S,R=p;do{if(B=X,m=A,A=S,G=f(g),X=G[0],j=G[1],u=G[2],R-=1,X===0)break;if(j===0?(B===0&&(g===o?n=i:n=o,B=f(n),S=n-g),v(B)*v(X)<0?S<0?S=(g-o)/2:S=(g-i)/2:S<0?S=(g-i)/2:S=(g-o)/2):u===0?S=X/j:(F=2*X,M=2*j-X*(u/j),a(M)<1&&a(F)>=a(M)*L?S=X/j:S=F/M,S*j/X<0&&(S=X/j,a(S)>2*a(n)&&(S=(S<0?-1:1)*2*a(n)))),d=a(S/m),d>.8&&d<2&&(S=S>0?(g-o)/2:(g-i)/2,a(S)>g&&(S=v(S)*g),m=S*3),n=g,g-=S,g<o){if(a(o)<1&&a(g)>1&&L/a(g)<a(o)?z=1e3:z=g/o,a(z)<1&&(z=1/z),!I&&z>0&&z<3)S=.99*(n-o),g=n-S,I=!0;else if(S=(n-o)/2,g=n-S,g===o||g===i)break}else if(g>i){if(a(i)<1&&a(g)>1&&L/a(g)<a(i)?z=1e3:z=g/i,a(z)<1&&(z=1/z),!I&&z>0&&z<3)S=.99*(n-i),g=n-S,I=!0;else if(S=(n-i)/2,g=n-S,g===o||g===i)break}S>0?i=n:o=n}while(R&&a(g*N)<a(S));return g}O(l,"halleyIterate"),e.exports=l}),48670:((e,t,r)=>{var a=r(59818).assign,s=r(66260),v=r(83424),E=r(55417);function L(l,f,n,o){return i;function i(c){var p,d,I,A,m;return m=1-c,p=[0,0],a(c,l,f,!0,o,p,1,0),A=p[0]-n,d=p[1],o&&(d=-d),m===0&&(m=E*64),c===0&&(c=E*64),I=d*(-(m*l)+(f-2)*c+1),s(I)<m*c*v&&(I/=m*c),o&&(I=-I),d===0&&(d=(o?-1:1)*E*64),[A,d,I]}}O(L,"ibetaRoots"),e.exports=L}),61489:((e,t,r)=>{var a=r(33184);e.exports=a}),43979:((e,t,r)=>{var a=r(80119),s=r(42334),v=r(83291),E=r(18972),L=r(99418),l=r(15478),f=r(66260),n=r(99191),o=r(6310),i=r(61794),c=r(96515),p=r(39701),d=r(31256),I=r(15454),A=r(49201),m=268435456,N=1/3,g=106/3,B=.8549879733383485;function R(S,F,z){var M,G,X,j,u,y,T,h,D,P,Z,H,w,J,V,W;if(u=0,F>z?(T=z,z=F,F=T,j=!0):j=!1,s(S)===S&&S<20)switch(G=v(1,g),s(S)){case 1:F===.5?u=0:u=-n(p*F)/i(p*F);break;case 2:u=(2*F-1)/l(2*F*z);break;case 4:y=4*F*z,X=l(y),w=4*n(L(X)/3)/X,J=l(w-4),u=F-.5<0?-J:J;break;case 6:if(F<1e-150)return(j?-1:1)*A(S,F);V=4*(F-F*F),W=o(V,N),H=6*(1+B*(1/W-1));do D=H*H,P=D*D,Z=H*P,h=H,H=2*(8*V*Z-270*D+2187)/(5*(4*V*P-216*H-243));while(f((H-h)/H)>G);H=l(H-S),u=F-.5<0?-H:H;break;default:S>m?u=a(2*F)*c:S<3?(M=.2742-S*.0242143,F>M?u=d(S,F):u=I(S,F)):(M=v(1,E(S/-.654)),F>M?u=A(S,F):u=I(S,F))}else S>m?u=-a(2*F)*c:S<3?(M=.2742-S*.0242143,F>M?u=d(S,F):u=I(S,F)):(M=v(1,E(S/-.654)),F>M?u=A(S,F):u=I(S,F));return j?-u:u}O(R,"inverseStudentsT"),e.exports=R}),31256:((e,t,r)=>{var a=r(84320),s=r(62096),v=r(15478),E=r(39701),L=r(2640),l=r(26791),f=r(23066),n=r(78121),o=r(54564),i=r(53835),c=r(7931),p=r(43636),d=r(71837),I=0,A=[1,0,0,0,0,0,0,0,0,0];function m(N,g){var B,R;return R=a(N/2,.5)*v(N*E)*(g-.5),B=1/N,A[1]=L(B),A[2]=l(B),A[3]=f(B),A[4]=n(B),A[5]=o(B),A[6]=i(B),A[7]=c(B),A[8]=p(B),A[9]=d(B),I+R*s(A,R*R)}O(m,"inverseStudentsTBodySeries"),e.exports=m}),49201:((e,t,r)=>{var a=r(80119),s=r(40141),v=r(15478),E=r(6310),L=r(5553),l=r(96515);function f(n,o){var i,c,p,d,I,A,m;return n>1e20?-a(2*o)*l:(i=1/(n-.5),c=48/(i*i),p=((20700*i/c-98)*i-16)*i+96.36,d=((94.5/(c+p)-3)/c+1)*v(i*L)*n,m=E(d*2*o,2/n),m>.05+i?(A=-a(2*o)*l,m=A*A,n<5&&(p+=.3*(n-4.5)*(A+.6)),p+=(((.05*d*A-5)*A-7)*A-2)*A+c,m=(((((.4*m+6.3)*m+36)*m+94.5)/p-m-3)/c+1)*A,m=s(i*m*m)):m=((1/(((n+6)/(n*m)-.089*d-.822)*(n+2)*3)+.5/(n+4))*m-1)*(n+1)/(n+2)+1/m,I=v(n*m),-I)}O(f,"inverseStudentsTHill"),e.exports=f}),15454:((e,t,r)=>{var a=r(84320),s=r(62096),v=r(15478),E=r(6310),L=r(39701),l=[0,0,0,0,0,0,0];function f(n,o){var i,c,p,d,I,A,m,N;return N=a(n/2,.5)*v(n*L)*o,d=n+2,I=n+4,A=n+6,l[0]=1,l[1]=-(n+1)/(2*d),d*=n+2,l[2]=-n*(n+1)*(n+3)/(8*d*I),d*=n+2,l[3]=-n*(n+1)*(n+5)*((3*n+7)*n-2)/(48*d*I*A),d*=n+2,I*=n+4,l[4]=-n*(n+1)*(n+7)*(((((15*n+154)*n+465)*n+286)*n-336)*n+64)/(384*d*I*A*(n+8)),d*=n+2,l[5]=-n*(n+1)*(n+3)*(n+9)*((((((35*n+452)*n+1573)*n+600)*n-2020)*n+928)*n-128)/(1280*d*I*A*(n+8)*(n+10)),d*=n+2,I*=n+4,A*=n+6,l[6]=-n*(n+1)*(n+11)*(((((((((((945*n+31506)*n+425858)*n+2980236)*n+11266745)*n+20675018)*n+7747124)*n-22574632)*n-8565600)*n+18108416)*n-7099392)*n+884736)/(46080*d*I*A*(n+8)*(n+10)*(n+12)),m=v(n),p=E(m*N,1/n),c=p*p,i=s(l,c),i*=m,i/=p,-i}O(f,"inverseStudentsTTailSeries"),e.exports=f}),33184:((e,t,r)=>{var a=r(62096),s=r(89986),v=r(40141),E=r(74879),L=r(49827),l=r(91354),f=r(15478),n=r(66260),o=r(31851),i=r(6310),c=r(61794),p=r(32974),d=r(38008),I=r(51550),A=r(55417),m=r(5553),N=r(55088),g=r(85319),B=r(10502),R=r(32259),S=r(34268),F=r(30177),z=r(48670),M=32,G=1e3,X=[0,0,0,0,0];function j(u,y,T,h){var D,P,Z,H,w,J,V,W,k,x,a0,U,Q,_,e0,o0,v0,b,u0,K,y0,s0,Y,i0,r0,c0,d0,C,$;if(P=!1,h===0)return[1,0];if(T===0)return[0,1];if(u===1){if(y===1)return[T,1-T];U=y,y=u,u=U,U=h,h=T,T=U,P=!0}if(C=0,H=0,J=1,u===.5){if(y===.5)return C=c(T*m),C*=C,$=c(h*m),$*=$,[C,$];y>.5&&(U=y,y=u,u=U,U=h,h=T,T=U,P=!P)}if(y===.5&&u>=.5&&T!==1)y0={},C=g(u,T,y0),$=y0.value;else{if(y===1)return T<h?u>1?(C=i(T,1/u),$=-v(I(T)/u)):(C=i(T,1/u),$=1-C):(C=o(E(-h)/u),$=-v(E(-h)/u)),P&&(U=$,$=C,C=U),[C,$];if(u+y>5)T>.5&&(U=y,y=u,u=U,U=h,h=T,T=U,P=!P),k=d(u,y),W=p(u,y),f(k)>W-k&&k>5?(C=B(u,y,T),$=1-C):(r0=u+y,w=L(f(u/r0)),Z=k/r0,Z>=.2&&Z<=.8&&r0>=10?(a0=i(T,1/u),a0<.0025&&u+y<200?C=a0*i(u*l(u,y),1/u):C=R(T,r0,w),$=1-C):(u<y&&(U=y,y=u,u=U,U=h,h=T,T=U,P=!P),x=0,y<2&&(x=l(u,y)),x===0?$=1:($=i(y*h*x,1/y),C=1-$)),$>1e-5&&(C=S(u,y,T,h),$=1-C));else if(u<1&&y<1){if(K=(1-u)/(2-u-y),o0=s(K,u,y)-T,n(o0)/T<N*3)return P?[1-K,K]:[K,1-K];o0<0&&(U=y,y=u,u=U,U=h,h=T,T=U,P=!P,K=1-K),u0=i(u*T*l(u,y),1/u),C=u0/(1+u0),$=1/(1+u0),C>K&&(C=K),J=K}else u>1&&y>1?(K=(u-1)/(u+y-2),Q=(y-1)/(u+y-2),b=s(K,u,y)-T,b<0&&(U=y,y=u,u=U,U=h,h=T,T=U,U=Q,Q=K,K=U,P=!P),v0=I(T*u*l(u,y))/u,C=o(v0),$=C<.9?1-C:-v(v0),y<u&&C<.2&&(_=u-1,e0=y-1,s0=u*u,Y=u*s0,i0=y*y,X[0]=0,X[1]=1,X[2]=e0/_,_*=_,X[3]=e0*(3*u*y+5*y+s0-u-4)/(2*(u+2)*_),_*=u+1,X[4]=e0*(33*u*i0+31*i0+8*s0*i0-30*u*y-47*y+11*s0*y+6*Y*y+18+4*u-Y+s0*s0-10*s0),X[4]/=3*(u+3)*(u+2)*_,C=a(X,C)),C>K&&(C=K),J=K):(y<u&&(U=y,y=u,u=U,U=h,h=T,T=U,P=!P),i(T,1/u)<.5?(C=i(T*u*l(u,y),1/u),C===0&&(C=A),$=1-C):($=i(1-i(T,y*l(u,y)),1/y),$===0&&($=A),C=1-$))}return C>.5&&(U=y,y=u,u=U,U=h,h=T,T=U,U=$,$=C,C=U,P=!P,c0=1-J,d0=1-H,H=c0,J=d0),H===0&&(P?(H=N,C<H&&(C=H)):H=A,C<H&&(C=H)),D=M,C<1e-50&&(u<1||y<1)&&(D*=3,D/=2),V=z(u,y,T<h?T:h,T>=h),C=F(V,C,H,J,D,G),C===H&&(C=0),P?[1-C,C]:[C,1-C]}O(j,"ibetaInvImp"),e.exports=j}),79346:((e,t,r)=>{var a=r(79079),s=r(66260),v=r(83291),E=r(83424);function L(l,f,n,o,i,c){var p,d,I,A,m,N,g,B,R,S;R=0,p=0,m=f,A=v(1,1-i),g=E,d=E,I=E,N=c;do{if(p=R,I=d,d=g,B=l(m),R=B[0],S=B[1],N-=1,R===0)break;if(S===0?(p===0&&(m===n?f=o:f=n,p=l(f),g=f-m),a(p)*a(R)<0?g<0?g=(m-n)/2:g=(m-o)/2:g<0?g=(m-o)/2:g=(m-n)/2):g=R/S,s(g*2)>s(I)&&(g=g>0?(m-n)/2:(m-o)/2),f=m,m-=g,m<=n){if(g=.5*(f-n),m=f-g,m===n||m===o)break}else if(m>=o&&(g=.5*(f-o),m=f-g,m===n||m===o))break;g>0?o=f:n=f}while(N&&s(m*A)<s(g));return m}O(L,"newtonRaphsonIterate"),e.exports=L}),88398:(e=>{function t(r){return r===0?-1:-1+r*(-5+r*5)}O(t,"evalpoly"),e.exports=t}),21820:(e=>{function t(r){return r===0?63149:63149+r*(-151557+r*(140052+r*(-727469+r*(2239932+r*(-2251437+r*750479)))))}O(t,"evalpoly"),e.exports=t}),19811:(e=>{function t(r){return r===0?29233:29233+r*(-78755+r*(105222+r*(146879+r*(-1602610+r*(3195183+r*(-2554139+r*729754))))))}O(t,"evalpoly"),e.exports=t}),49638:(e=>{function t(r){return r===0?1:1+r*(-13+r*13)}O(t,"evalpoly"),e.exports=t}),67909:(e=>{function t(r){return r===0?1:1+r*(21+r*(-69+r*46))}O(t,"evalpoly"),e.exports=t}),2640:(e=>{function t(r){return r===0?.16666666666666666:.16666666666666666+r*.16666666666666666}O(t,"evalpoly"),e.exports=t}),26791:(e=>{function t(r){return r===0?.058333333333333334:.058333333333333334+r*(.06666666666666667+r*.008333333333333333)}O(t,"evalpoly"),e.exports=t}),23066:(e=>{function t(r){return r===0?.0251984126984127:.0251984126984127+r*(.026785714285714284+r*(.0017857142857142857+r*.0001984126984126984))}O(t,"evalpoly"),e.exports=t}),78121:(e=>{function t(r){return r===0?.012039792768959435:.012039792768959435+r*(.010559964726631394+r*(-.0011078042328042327+r*(.0003747795414462081+r*27557319223985893e-22)))}O(t,"evalpoly"),e.exports=t}),54564:(e=>{function t(r){return r===0?.003837005972422639:.003837005972422639+r*(.00610392115600449+r*(-.0016095979637646305+r*(.0005945867404200738+r*(-6270542728876062e-20+r*2505210838544172e-23))))}O(t,"evalpoly"),e.exports=t}),53835:(e=>{function t(r){return r===0?.0032177478835464946:.0032177478835464946+r*(.0010898206731540065+r*(-.0012579159844784845+r*(.0006908420797309686+r*(-.00016376804137220805+r*(154012654012654e-19+r*16059043836821613e-26)))))}O(t,"evalpoly"),e.exports=t}),73259:(e=>{function t(r){return r===0?1:1+r*(21+r*(-69+r*46))}O(t,"evalpoly"),e.exports=t}),7931:(e=>{function t(r){return r===0?.001743826229834001:.001743826229834001+r*(3353097688001788e-20+r*(-.0007624513544032393+r*(.0006451304695145635+r*(-.000249472580470431+r*(49255746366361444e-21+r*(-39851014346715405e-22+r*7647163731819816e-28))))))}O(t,"evalpoly"),e.exports=t}),43636:(e=>{function t(r){return r===0?.0009647274732138864:.0009647274732138864+r*(-.0003110108632631878+r*(-.00036307660358786886+r*(.0005140660578834113+r*(-.00029133414466938067+r*(9086710793521991e-20+r*(-15303004486655377e-21+r*(10914179173496788e-22+r*28114572543455206e-31)))))))}O(t,"evalpoly"),e.exports=t}),71837:(e=>{function t(r){return r===0?.0005422926281312969:.0005422926281312969+r*(-.0003694266780000966+r*(-.00010230378073700413+r*(.00035764655430568635+r*(-.00028690924218514614+r*(.00012645437628698076+r*(-33202652391372056e-21+r*(4890304529197534e-21+r*(-3123956959982987e-22+r*822063524662433e-32))))))))}O(t,"evalpoly"),e.exports=t}),8164:(e=>{function t(r){return r===0?7:7+r*(-2+r*(33+r*(-62+r*31)))}O(t,"evalpoly"),e.exports=t}),55185:(e=>{function t(r){return r===0?25:25+r*(-52+r*(-17+r*(88+r*(-115+r*46))))}O(t,"evalpoly"),e.exports=t}),87298:(e=>{function t(r){return r===0?7:7+r*(12+r*(-78+r*52))}O(t,"evalpoly"),e.exports=t}),26255:(e=>{function t(r){return r===0?-7:-7+r*(2+r*(183+r*(-370+r*185)))}O(t,"evalpoly"),e.exports=t}),91896:(e=>{function t(r){return r===0?-533:-533+r*(776+r*(-1835+r*(10240+r*(-13525+r*5410))))}O(t,"evalpoly"),e.exports=t}),87333:(e=>{function t(r){return r===0?-1579:-1579+r*(3747+r*(-3372+r*(-15821+r*(45588+r*(-45213+r*15071)))))}O(t,"evalpoly"),e.exports=t}),19590:(e=>{function t(r){return r===0?449:449+r*(-1259+r*(-769+r*(6686+r*(-9260+r*3704))))}O(t,"evalpoly"),e.exports=t}),17028:((e,t,r)=>{var a=r(51550),s=r(83424),v=s/4;function E(L,l){return f;function f(n){var o,i,c;return c=1-n,c===0?[-v,-v]:n===0?[-v,-v]:(i=a(n)+l*a(c)+L,o=1/n-l/c,[i,o])}}O(E,"temmeRootFinder"),e.exports=E}),10502:((e,t,r)=>{var a=r(62096),s=r(80119),v=r(15478),E=r(31851),L=r(96515),l=[0,0,0,0,0,0,0],f=[0,0,0,0];function n(o,i,c){var p,d,I,A,m,N,g;return p=s(2*c),p/=-v(o/2),f[0]=p,N=i-o,A=N*N,m=A*N,l[0]=-N*L/2,l[1]=(1-2*N)/8,l[2]=-(N*L/48),l[3]=-1/192,l[4]=-N*L/3840,l[5]=0,l[6]=0,f[1]=a(l,p),l[0]=N*L*(3*N-2)/12,l[1]=(20*A-12*N+1)/128,l[2]=N*L*(20*N-1)/960,l[3]=(16*A+30*N-15)/4608,l[4]=N*L*(21*N+32)/53760,l[5]=(-(32*A)+63)/368640,l[6]=-N*L*(120*N+17)/25804480,f[2]=a(l,p),l[0]=N*L*(-75*A+80*N-16)/480,l[1]=(-1080*m+868*A-90*N-45)/9216,l[2]=N*L*(-1190*A+84*N+373)/53760,l[3]=(-2240*m-2508*A+2100*N-165)/368640,l[4]=0,l[5]=0,l[6]=0,f[3]=a(l,p),I=a(f,1/o),d=I*I,g=-E(-d/2),d===0?.5:(1+I*v((1+g)/d))/2}O(n,"temme1"),e.exports=n}),32259:((e,t,r)=>{var a=r(62096),s=r(80119),v=r(66260),E=r(31851),L=r(51550),l=r(15478),f=r(61794),n=r(99191),o=r(17028),i=r(79346),c=r(88398),p=r(73259),d=r(8164),I=r(55185),A=r(87298),m=r(26255),N=r(91896),g=r(87333),B=r(19590),R=r(21820),S=r(19811),F=r(49638),z=r(67909),M=[0,0,0,0,0,0],G=[0,0,0,0];function X(j,u,y){var T,h,D,P,Z,H,w,J,V,W,k,x,a0,U,Q,_,e0,o0,v0,b;return Z=s(2*j)/-l(u/2),o0=f(y),e0=n(y),G[0]=Z,Q=o0*o0,_=e0*e0,a0=o0*e0,x=a0*a0,k=x*a0,W=x*x,V=x*k,J=k*k,w=W*k,M[0]=(2*Q-1)/(3*a0),M[1]=-c(Q)/(36*x),M[2]=p(Q)/(1620*k),M[3]=d(Q)/(6480*W),M[4]=I(Q)/(90720*V),M[5]=0,G[1]=a(M,Z),M[0]=-A(Q)/(405*k),M[1]=m(Q)/(2592*W),M[2]=-N(Q)/(204120*V),M[3]=-g(Q)/(2099520*J),M[4]=0,M[5]=0,G[2]=a(M,Z),M[0]=B(Q)/(102060*V),M[1]=-R(Q)/(20995200*J),M[2]=S(Q)/(36741600*w),M[3]=0,M[4]=0,M[5]=0,G[3]=a(M,Z),H=a(G,1/u),D=e0/o0,D*=D,U=-(H*H)/(2*Q)+L(Q)+_*L(_)/Q,v(H)<.7?(M[0]=Q,M[1]=a0,M[2]=(1-2*Q)/3,M[3]=F(Q)/(36*a0),M[4]=z(Q)/(270*x),M[5]=0,b=a(M,H)):(v0=E(U),M[0]=v0,M[1]=D,M[2]=0,M[3]=3*D*(3*D+1)/6,M[4]=4*D*(4*D+1)*(4*D+2)/24,M[5]=5*D*(5*D+1)*(5*D+2)*(5*D+3)/120,b=a(M,v0),(b-Q)*H<0&&(b=1-b)),H<0?(h=0,T=Q):(h=Q,T=1),(b<h||b>T)&&(b=(h+T)/2),P=o(-U,D),b=i(P,b,h,T,32,100),b}O(X,"temme2"),e.exports=X}),34268:((e,t,r)=>{var a=r(85778),s=r(51550),v=r(15478),E=r(33975),L=r(17028),l=r(79346);function f(n,o,i,c){var p,d,I,A,m,N,g,B,R,S,F,z,M,G,X,j,u,y,T,h,D,P,Z,H,w,J,V,W,k,x;return i<c?m=a(i,o,!0):m=a(c,o,!1),m/=n,G=o/n,W=v(1+G),y=W*W,T=y*W,h=y*y,D=T*y,P=T*T,Z=h*T,H=h*h,w=D*h,g=D*D,V=m-G,X=V*V,j=X*V,u=X*X,J=W+1,B=J*J,R=J*B,S=B*B,F=(W+2)*(W-1)/(3*W),F+=(T+9*y+21*W+5)*V/(36*y*J),F-=(h-13*T+69*y+167*W+46)*X/(1620*B*T),F-=(7*D+21*h+70*T+26*y-93*W-31)*j/(6480*R*h),F-=(75*P+202*D+188*h-888*T-1345*y+118*W+138)*u/(272160*S*D),z=(28*h+131*T+402*y+581*W+208)*(W-1)/(1620*J*T),z-=(35*P-154*D-623*h-1636*T-3983*y-3514*W-925)*V/(12960*B*h),z-=(2132*Z+7915*P+16821*D+35066*h+87490*T+141183*y+95993*W+21640)*X/(816480*D*R),z-=(11053*H+53308*Z+117010*P+163924*D+116188*h-258428*T-677042*y-481940*W-105497)*j/(14696640*S*P),M=-((3592*Z+8375*P-1323*D-29198*h-89578*T-154413*y-116063*W-29632)*(W-1))/(816480*D*B),M-=(442043*w+2054169*H+3803094*Z+3470754*P+2141568*D-2393568*h-19904934*T-34714674*y-23128299*W-5253353)*V/(146966400*P*R),M-=(116932*g+819281*w+2378172*H+4341330*Z+6806004*P+10622748*D+18739500*h+30651894*T+30869976*y+15431867*W+2919016)*X/(146966400*S*Z),N=m+F/n+z/(n*n)+M/(n*n*n),N<=0&&(N=E),k=N-G*s(N)+(1+G)*s(1+G)-G,p=1/(1+G),I=N<G?p:0,A=N<G?1:p,x=(I+A)/2,d=L(k,G),l(d,x,I,A,32,100)}O(f,"temme3"),e.exports=f}),79079:((e,t,r)=>{var a=r(10178);e.exports=a}),10178:((e,t,r)=>{var a=r(86523);function s(v){return v===0||a(v)?v:v<0?-1:1}O(s,"signum"),e.exports=s}),62077:((e,t,r)=>{var a=r(3084),s=r(61489),v=r(86523),E=r(79079),L=r(15478);function l(f){if(v(f)||f<=0)return a(NaN);return n;function n(o){var i,c;return v(o)||o<0||o>1?NaN:(i=o>.5?1-o:o,c=s(f/2,.5,2*i,1-2*i),E(o-.5)*L(f*c[1]/c[0]))}}O(l,"factory"),e.exports=l}),74455:((e,t,r)=>{var a=r(4568),s=r(75186),v=r(62077);a(s,"factory",v),e.exports=s}),75186:((e,t,r)=>{var a=r(61489),s=r(86523),v=r(79079),E=r(15478);function L(l,f){var n,o;return s(f)||s(l)||f<=0||l<0||l>1?NaN:(n=l>.5?1-l:l,o=a(f/2,.5,2*n,1-2*n),v(l-.5)*E(f*o[1]/o[0]))}O(L,"quantile"),e.exports=L})};
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*
*
* ## Notice
*
* The original C code, long comment, copyright, license, and constants are from [Cephes]{@link http://www.netlib.org/cephes}. The implementation follows the original, but has been modified for JavaScript.
*
* ```text
* Copyright 1984, 1995, 2000 by Stephen L. Moshier
*
* Some software in this archive may be from the book _Methods and Programs for Mathematical Functions_ (Prentice-Hall or Simon & Schuster International, 1989) or from the Cephes Mathematical Library, a commercial product. In either event, it is copyrighted by the author. What you see here may be used freely but it comes with no support or guarantee.
*
* Stephen L. Moshier
* moshier@na-net.ornl.gov
* ```
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*
*
* ## Notice
*
* The original C++ code and copyright notice are from the [Boost library]{@link http://www.boost.org/doc/libs/1_81_0/boost/math/special_functions/detail/erf_inv.hpp}. This implementation follows the original, but has been modified for JavaScript.
*
* ```text
* (C) Copyright John Maddock 2006.
*
* Use, modification and distribution are subject to the
* Boost Software License, Version 1.0. (See accompanying file
* LICENSE or copy at http://www.boost.org/LICENSE_1_0.txt)
* ```
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2022 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*
*
* ## Notice
*
* The original C++ code and copyright notice are from the [Boost library]{@link http://www.boost.org/doc/libs/1_62_0/boost/math/special_functions/detail/t_distribution_inv.hpp}. The implementation has been modified for JavaScript.
*
* ```text
* Copyright John Maddock 2006.
* Copyright Paul A. Bristow 2007.
*
* Use, modification and distribution are subject to the
* Boost Software License, Version 1.0. (See accompanying file
* LICENSE or copy at http://www.boost.org/LICENSE_1_0.txt)
* ```
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*
*
* ## Notice
*
* The original C++ code and copyright notice are from the [Boost library]{@link http://www.boost.org/doc/libs/1_62_0/boost/math/tools/roots.hpp}. The implementation has been modified for JavaScript.
*
* ```text
* Copyright John Maddock 2006.
*
* Use, modification and distribution are subject to the
* Boost Software License, Version 1.0. (See accompanying file
* LICENSE or copy at http://www.boost.org/LICENSE_1_0.txt)
* ```
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*
*
* ## Notice
*
* The original C++ code and copyright notice are from the [Boost library]{@link http://www.boost.org/doc/libs/1_64_0/boost/math/special_functions/detail/ibeta_inverse.hpp}. The implementation has been modified for JavaScript.
*
* ```text
* Copyright John Maddock 2006.
* Copyright Paul A. Bristow 2007.
*
* Use, modification and distribution are subject to the
* Boost Software License, Version 1.0. (See accompanying file
* LICENSE or copy at http://www.boost.org/LICENSE_1_0.txt)
* ```
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*
*
* ## Notice
*
* The original C++ code and copyright notice are from the [Boost library]{@link http://www.boost.org/doc/libs/1_61_0/boost/math/special_functions/detail/t_distribution_inv.hpp}. The implementation has been modified for JavaScript.
*
* ```text
* Copyright John Maddock 2006.
* Copyright Paul A. Bristow 2007.
*
* Use, modification and distribution are subject to the
* Boost Software License, Version 1.0. (See accompanying file
* LICENSE or copy at http://www.boost.org/LICENSE_1_0.txt)
* ```
*/
/**
* @license Apache-2.0
*
* Copyright (c) 2018 The Stdlib Authors.
*
* Licensed under the Apache License, Version 2.0 (the "License");
* you may not use this file except in compliance with the License.
* You may obtain a copy of the License at
*
*    http://www.apache.org/licenses/LICENSE-2.0
*
* Unless required by applicable law or agreed to in writing, software
* distributed under the License is distributed on an "AS IS" BASIS,
* WITHOUT WARRANTIES OR CONDITIONS OF ANY KIND, either express or implied.
* See the License for the specific language governing permissions and
* limitations under the License.
*
*
* ## Notice
*
* The original C++ code and copyright notice are from the [Boost library]{@link http://www.boost.org/doc/libs/1_62_0/boost/math/special_functions/detail/ibeta_inverse.hpp}. The implementation has been modified for JavaScript.
*
* ```text
* Copyright John Maddock 2006.
* Copyright Paul A. Bristow 2007.
*
* Use, modification and distribution are subject to the
* Boost Software License, Version 1.0. (See accompanying file
* LICENSE or copy at http://www.boost.org/LICENSE_1_0.txt)
* ```
*/
