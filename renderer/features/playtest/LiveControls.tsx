import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { LiveDriver } from '../../board/play/liveDriver';
import type { PlayView } from '../../board/play/playView';
import { IconButton } from '../../ui/controls/IconButton';

/** In real time there is no move to take back or to hint at. */
export function LiveHelp({ view }: { readonly view: PlayView }): ReactNode {
  return (
    <div className="playtest-part">
      <div className="row">
        <h3 className="grow playtest-heading">You are playing</h3>
        <span className="keys">
          {view.help.keys.map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
        </span>
      </div>
      <p className="soft small">{view.help.text} P pauses.</p>
    </div>
  );
}

export function LiveTransport({ driver }: { readonly driver: LiveDriver }): ReactNode {
  const inSeconds = (ticks = 0): number => Math.ceil(ticks / driver.ticksPerSecond);
  const paused = useStore(driver.live, (state) => state.paused);
  const now = useStore(driver.live, ({ after }) => inSeconds(after?.ticks));
  const length = useStore(driver.live, (state) => inSeconds(state.length ?? 0));
  return (
    <div className="playtest-transport">
      <IconButton
        icon={StepBack}
        label="A second back"
        keys="←"
        onClick={() => driver.seek((at) => at - 1)}
      />
      <IconButton
        icon={paused ? Play : Pause}
        label={paused ? 'Play the recording' : 'Pause'}
        keys="Space"
        data-leading
        onClick={driver.togglePause}
      />
      <IconButton
        icon={StepForward}
        label="A second on"
        keys="→"
        onClick={() => driver.seek((at) => at + 1)}
      />
      <input
        type="range"
        className="grow"
        aria-label="Time"
        max={length}
        value={now}
        onChange={({ target }) => driver.seek(() => target.valueAsNumber)}
      />
      <span className="soft small figure">
        {now}/{length}&nbsp;s
      </span>
    </div>
  );
}
