import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useSay } from "../core/words.ts";
import { linkToShownGame } from "../play/links.ts";
import { copyText, shareLink } from "../shell/share.ts";
import { Button } from "../ui/Button.tsx";
import { useSeat } from "../ui/seat.tsx";
import { QrCode } from "./QrCode.tsx";
import { qrCode } from "./qr.ts";
import { Remark } from "./Remark.tsx";

function isLocal(): boolean {
  return /^(|localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

export function SendLink(): JSX.Element {
  const say = useSay();
  const { shareLine, number } = useSeat();
  const link = linkToShownGame();
  const code = useMemo(() => qrCode(link), [link]);
  return (
    <div class="send-way">
      {code && <QrCode code={code} label={say("send.qr")} />}
      <div class="stack">
        {code ? (
          <p class="hint">{say(isLocal() ? "send.local" : "send.scan")}</p>
        ) : (
          <Remark tone="note">{say("send.qr-too-long")}</Remark>
        )}
        {code && !code.hasAllNames && <Remark tone="note">{say("send.qr-without-names")}</Remark>}
        <div class="actions">
          <Button
            kind="primary"
            icon="share"
            label={say("send.share-link")}
            onClick={() => shareLink(shareLine, link, number)}
          />
          <Button
            icon="link"
            label={say("button.copy-link")}
            onClick={() => copyText(link, number)}
          />
        </div>
      </div>
    </div>
  );
}
